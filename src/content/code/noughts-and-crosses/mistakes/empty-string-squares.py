def initialise_board(board):
    for row in range(3):
        for col in range(3):
            # Wrong: there is no space between these quotes.
            board[row][col] = ''
    return board
