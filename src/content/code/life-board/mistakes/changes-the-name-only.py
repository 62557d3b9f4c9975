from life_board import MARK_DEAD


def InitializeBoard(board):
    for row in board:
        for cell in row:
            # Wrong: this changes the variable, not the board.
            cell = MARK_DEAD
