def welcome(board):
    print('Welcome to the "Unbeatable Noughts and Crosses" game.')
    print('The board layout is show below:')
    # Wrong: this prints some text. It does not call draw_board.
    print('draw_board(board)')
    print('When prompted, enter the number corresponding to the square '
          'you want.')
