from noughtsandcrosses import (
    check_for_draw, check_for_win, choose_computer_move, draw_board,
    get_player_move, initialise_board,
)


def play_game(board):
    initialise_board(board)
    draw_board(board)
    while True:
        row, col = get_player_move(board)
        board[row][col] = 'X'
        draw_board(board)
        if check_for_win(board, 'X'):
            print('You win!')
            return 1
        if check_for_draw(board):
            break

        row, col = choose_computer_move(board)
        board[row][col] = 'O'
        print(f'The computer chooses square {3 * row + col + 1}.')
        draw_board(board)
        if check_for_win(board, 'O'):
            print('The computer wins.')
            # Wrong: a loss scores -1.
            return 1
        if check_for_draw(board):
            break
    print("It's a draw.")
    return 0
