def DisplayBoard(board, generationLabel):
    # Wrong: generationLabel is never used.
    title = " GENERATION # 0 ".ljust(30)
    border = "+" + "-" * len(title) + "+"
    print(border)
    print("|" + title + "|")
    print(border)

    for row in range(len(board)):
        if row > 0:
            dashes = ["---"] * len(board[row])
            print("+".join(dashes))
        cells = []
        for col in range(len(board[row])):
            cells.append(str(board[row][col]))
        print(" " + " | ".join(cells))
