def Create2DArray(firstDimensionLength, secondDimensionLength):
    array = []
    # Wrong: the first length is the number of rows.
    for _ in range(secondDimensionLength):
        array.append([0] * firstDimensionLength)
    return array
