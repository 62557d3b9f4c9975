from life_board import MARK_DEAD, NUM_COLS, NUM_ROWS


def InitializeBoard(board):
    # Wrong: not every board is 10 x 10.
    for row in range(NUM_ROWS):
        for col in range(NUM_COLS):
            board[row][col] = MARK_DEAD
