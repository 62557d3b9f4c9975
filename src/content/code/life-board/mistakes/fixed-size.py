from life_board import MARK_DEAD, NUM_COLS, NUM_ROWS


def InitializeBoard(board):
    # Wrong: not every board has NUM_ROWS rows.
    for row in range(NUM_ROWS):
        # Wrong: not every board has NUM_COLS columns.
        for col in range(NUM_COLS):
            board[row][col] = MARK_DEAD
