def DisplayBoard(board, generationLabel):
    print("GENERATION # " + str(generationLabel))
    for row in board:
        # Wrong: there are no bars, and no rules between rows.
        print(" ".join([str(cell) for cell in row]))
