from noughtsandcrosses import check_for_win


def free_squares(board):
    squares = []
    for row in range(3):
        for col in range(3):
            if board[row][col] == ' ':
                squares.append((row, col))
    return squares


def choose_computer_move(board):
    squares = free_squares(board)
    for mark in ['O', 'X']:  # First try to win, then to block.
        for row, col in squares:
            board[row][col] = mark
            wins = check_for_win(board, mark)
            board[row][col] = ' '
            if wins:
                return row, col
    # Wrong: this move may let X make two threats at once.
    return squares[0]
