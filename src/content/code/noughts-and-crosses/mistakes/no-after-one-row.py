def check_for_win(board, mark):
    three = [mark, mark, mark]
    if [board[0][0], board[1][1], board[2][2]] == three:
        return True  # the diagonal from the top left
    if [board[0][2], board[1][1], board[2][0]] == three:
        return True  # the diagonal from the top right
    for i in range(3):
        if [board[i][0], board[i][1], board[i][2]] == three:
            return True  # row i
        if [board[0][i], board[1][i], board[2][i]] == three:
            return True  # column i
        # Wrong: this is inside the loop, so i never gets past 0.
        return False
