from noughtsandcrosses import check_for_draw, check_for_win


def free_squares(board):
    squares = []
    for row in range(3):
        for col in range(3):
            if board[row][col] == ' ':
                squares.append((row, col))
    return squares


def minimax(board, mark, depth=0):
    # Wrong: a full board may hold a win, so this test must come after the other two.
    if check_for_draw(board):
        # Wrong: a full board may hold a win, and that has not been ruled out yet.
        return 0
    if check_for_win(board, 'O'):
        return 10 - depth
    if check_for_win(board, 'X'):
        return depth - 10

    other = 'X' if mark == 'O' else 'O'
    scores = []
    for row, col in free_squares(board):
        board[row][col] = mark  # Try the move,
        scores.append(minimax(board, other, depth + 1))  # see where it leads,
        board[row][col] = ' '  # and take it back.
    return max(scores) if mark == 'O' else min(scores)


def choose_computer_move(board):
    squares = free_squares(board)
    scores = []
    for row, col in squares:
        board[row][col] = 'O'
        scores.append(minimax(board, 'X', 1))
        board[row][col] = ' '
    return squares[scores.index(max(scores))]
