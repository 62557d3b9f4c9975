def check_for_win(board, mark):
    three = [mark, mark, mark]
    for i in range(3):
        if [board[i][0], board[i][1], board[i][2]] == three:
            return True  # row i
        if [board[0][i], board[1][i], board[2][i]] == three:
            return True  # column i
    if [board[0][0], board[1][1], board[2][2]] == three:
        return True
    # Wrong: this repeats the first diagonal, from its other end.
    if [board[2][2], board[1][1], board[0][0]] == three:
        return True
    return False
