def get_player_move(board):
    while True:
        print()
        print('                    1 2 3')
        print('                    4 5 6')
        answer = input('Choose your square: 7 8 9 : ')
        # Wrong: 0 passes this test, and gives row -1.
        if answer.isdecimal() and int(answer) <= 9:
            row, col = divmod(int(answer) - 1, 3)
            if board[row][col] == ' ':
                return row, col
        print('Please enter a number from 1 to 9.')
