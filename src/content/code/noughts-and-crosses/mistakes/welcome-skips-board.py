def welcome(board):
    print('Welcome to the "Unbeatable Noughts and Crosses" game.')
    print('The board layout is show below:')
    # Wrong: this prints the list. It does not call draw_board.
    print(board)
    print('When prompted, enter the number corresponding to the square '
          'you want.')
