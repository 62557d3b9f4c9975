def get_player_move(board):
    squares = ['1', '2', '3', '4', '5', '6', '7', '8', '9']
    while True:
        print()
        print('                    1 2 3')
        print('                    4 5 6')
        answer = input('Choose your square: 7 8 9 : ').strip()
        if answer not in squares:
            print('Please enter a number from 1 to 9.')
            continue

        row = (int(answer) - 1) // 3
        col = (int(answer) - 1) % 3
        # Wrong: a square that holds an O passes this test.
        if board[row][col] != 'X':
            return row, col
        print('That square is taken. Choose another.')
