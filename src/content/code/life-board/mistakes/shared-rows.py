def Create2DArray(firstDimensionLength, secondDimensionLength):
    row = [0] * secondDimensionLength
    # Wrong: this repeats one list. It does not copy it.
    return [row] * firstDimensionLength
