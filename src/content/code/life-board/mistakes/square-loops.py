from life_board import MARK_DEAD


def InitializeBoard(board):
    for row in range(len(board)):
        # Wrong: len(board) counts rows, not columns.
        for col in range(len(board)):
            board[row][col] = MARK_DEAD
