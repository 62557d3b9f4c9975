def DisplayBoard(board, generationLabel):
    title = (" GENERATION # " + str(generationLabel) + " ").ljust(30)
    border = "+" + "-" * len(title) + "+"
    print(border)
    print("|" + title + "|")
    print(border)

    for row in range(len(board)):
        # A rule goes between rows, so the first row has none above it.
        if row > 0:
            print("+".join(["---"] * len(board[row])))
        # Wrong: len(board) counts rows, not columns.
        cells = [str(board[row][col]) for col in range(len(board))]
        print(" " + " | ".join(cells))
