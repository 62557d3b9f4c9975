def get_player_move(board):
    while True:
        print()
        print('                    1 2 3')
        print('                    4 5 6')
        answer = input('Choose your square: 7 8 9 : ').strip()
        # Wrong: 0 passes this test, and gives row -1.
        if len(answer) != 1 or answer not in '0123456789':
            print('Please enter a number from 1 to 9.')
            continue

        row = (int(answer) - 1) // 3
        col = (int(answer) - 1) % 3
        if board[row][col] == ' ':
            return row, col
        print('That square is taken. Choose another.')
