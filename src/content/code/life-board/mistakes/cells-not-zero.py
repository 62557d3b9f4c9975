def Create2DArray(firstDimensionLength, secondDimensionLength):
    array = []
    for _ in range(firstDimensionLength):
        # Wrong: this is the text "0", not the number.
        array.append(["0"] * secondDimensionLength)
    return array
