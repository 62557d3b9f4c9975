"""Two ways to make minimax look at fewer positions."""

from noughtsandcrosses import check_for_draw, check_for_win, free_squares


def final_score(board):
    """Return 1 if O has won, -1 if X has, 0 for a draw, and None to play on."""
    if check_for_win(board, 'O'):
        return 1
    if check_for_win(board, 'X'):
        return -1
    return 0 if check_for_draw(board) else None


def alpha_beta(board, mark, alpha=float('-inf'), beta=float('inf')):
    """Minimax that stops as soon as a move cannot matter."""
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
        if alpha >= beta:
            break  # The other side would never let the game come here.
    return alpha if mark == 'O' else beta


def memo_minimax(board, mark, memo):
    """Minimax that scores each position once, and keeps the answer in memo."""
    key = ''.join(board[0] + board[1] + board[2]) + mark
    if key not in memo:
        score = final_score(board)
        if score is None:
            scores = []
            for row, col in free_squares(board):
                board[row][col] = mark
                scores.append(memo_minimax(board, 'X' if mark == 'O' else 'O', memo))
                board[row][col] = ' '
            score = max(scores) if mark == 'O' else min(scores)
        memo[key] = score
    return memo[key]
