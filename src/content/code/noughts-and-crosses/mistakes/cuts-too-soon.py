from noughtsandcrosses import check_for_draw, check_for_win


def free_squares(board):
    squares = []
    for row in range(3):
        for col in range(3):
            if board[row][col] == ' ':
                squares.append((row, col))
    return squares


def final_score(board):
    if check_for_win(board, 'O'):
        return 1
    if check_for_win(board, 'X'):
        return -1
    return 0 if check_for_draw(board) else None


def alpha_beta(board, mark, alpha=float('-inf'), beta=float('inf')):
    score = final_score(board)
    if score is not None:
        return score

    for row, col in free_squares(board):
        board[row][col] = mark
        if mark == 'O':
            alpha = max(alpha, alpha_beta(board, 'X', alpha, beta))
        else:
            beta = min(beta, alpha_beta(board, 'O', alpha, beta))
        board[row][col] = ' '
        # Wrong: this is true from the start, so the loop ends after its first move.
        if alpha <= beta:
            break
    return alpha if mark == 'O' else beta


def choose_computer_move(board):
    squares = free_squares(board)
    scores = []
    for row, col in squares:
        board[row][col] = 'O'
        scores.append(alpha_beta(board, 'X'))
        board[row][col] = ' '
    return squares[scores.index(max(scores))]
