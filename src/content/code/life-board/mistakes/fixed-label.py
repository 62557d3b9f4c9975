def DisplayBoard(board, generationLabel):
    # Wrong: generationLabel is never used.
    title = " GENERATION # 0 ".ljust(30)
    border = "+" + "-" * len(title) + "+"
    print(border)
    print("|" + title + "|")
    print(border)

    for row in range(len(board)):
        # A rule goes between rows, so the first row has none above it.
        if row > 0:
            print("+".join(["---"] * len(board[row])))
        cells = [str(cell) for cell in board[row]]
        print(" " + " | ".join(cells))
