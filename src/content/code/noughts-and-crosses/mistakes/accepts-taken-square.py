def get_player_move(board):
    while True:
        print()
        print('                    1 2 3')
        print('                    4 5 6')
        answer = input('Choose your square: 7 8 9 : ')
        if answer in ['1', '2', '3', '4', '5', '6', '7', '8', '9']:
            # Wrong: nothing looks at what is on the square.
            return divmod(int(answer) - 1, 3)
        print('Please enter a number from 1 to 9.')
