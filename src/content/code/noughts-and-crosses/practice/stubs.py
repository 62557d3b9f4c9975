"""What each practice cell starts with."""


def minimax(board, mark, depth=0):
    """Score the position for O, if mark moves next and both play perfectly.

    A win for O is 10 - depth, a win for X is depth - 10, and a draw is 0.
    """
    pass


def alpha_beta(board, mark, alpha=float('-inf'), beta=float('inf')):
    """Return 1 if O will win, -1 if X will, and 0 for a draw.

    Stop trying moves as soon as the rest cannot matter.
    """
    pass


def wins_any_size(board, mark):
    """Return True if mark fills a whole row, column or long diagonal.

    The board is square, and may be of any size.
    """
    pass
