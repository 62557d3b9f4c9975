def check_for_win(board, mark):
    for i in range(3):
        if mark == board[i][0] == board[i][1] == board[i][2]:
            return True  # row i
        if mark == board[0][i] == board[1][i] == board[2][i]:
            return True  # column i
    if mark == board[0][0] == board[1][1] == board[2][2]:
        return True  # the diagonal from the top left
    # Wrong: the other diagonal was never tested.
    return False
