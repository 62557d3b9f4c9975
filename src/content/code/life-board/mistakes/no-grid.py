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
        for col in range(len(board[row])):
            cells.append(str(board[row][col]))
        # Wrong: only a space goes between the cells, and no bar.
        print(" " + " ".join(cells))
