def DisplayBoard(board, generationLabel):
    title = (" GENERATION # " + str(generationLabel) + " ").ljust(30)
    border = "+" + "-" * len(title) + "+"
    print(border)
    print("|" + title + "|")
    print(border)

    for row in range(len(board)):
        if row > 0:
            dashes = ["---"] * len(board[row])
            print("+".join(dashes))
        cells = []
        # Wrong: the board's length counts its rows, not its columns.
        for col in range(len(board)):
            cells.append(str(board[row][col]))
        print(" " + " | ".join(cells))
