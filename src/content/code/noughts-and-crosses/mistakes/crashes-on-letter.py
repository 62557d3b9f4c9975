def get_player_move(board):
    while True:
        print()
        print('                    1 2 3')
        print('                    4 5 6')
        answer = input('Choose your square: 7 8 9 : ').strip()
        # Wrong: the answer is converted before it has been checked.
        number = int(answer)
        if number < 1 or number > 9:
            print('Please enter a number from 1 to 9.')
            continue

        row = (number - 1) // 3
        col = (number - 1) % 3
        if board[row][col] == ' ':
            return row, col
        print('That square is taken. Choose another.')
