"""What each practice cell starts with."""


def SaveBoardToFile(board, fileName):
    """Write one line for each live cell: its row, a space and its column."""
    pass
