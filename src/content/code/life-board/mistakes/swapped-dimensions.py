def Create2DArray(firstDimensionLength, secondDimensionLength):
    array = []
    # Wrong: the number of rows is the first length.
    for i in range(secondDimensionLength):
        # Wrong: the length of a row is the second length.
        row = [0] * firstDimensionLength
        array.append(row)
    return array
