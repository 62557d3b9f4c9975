def draw_board(board):
    print('         -----------')
    for i in range(3):
        # Wrong: this picks out column i, not row i.
        squares = [board[0][i], board[1][i], board[2][i]]
        print('        | ' + ' | '.join(squares) + ' |')
        print('         -----------')
