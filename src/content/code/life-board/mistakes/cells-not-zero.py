def Create2DArray(firstDimensionLength, secondDimensionLength):
    array = []
    for i in range(firstDimensionLength):
        # Wrong: this is the text "0", not the number.
        row = ["0"] * secondDimensionLength
        array.append(row)
    return array
