"""The small programs of the primer."""


def explore(row, col):
    """Read one cell of a board, then change it."""
    board = [["a", "b", "c"],
             ["d", "e", "f"]]
    print("rows:", len(board))
    print("columns:", len(board[0]))
    print("found:", board[row][col])
    board[row][col] = "X"
    for cells in board:
        print(" ".join(cells))


def double_and_return(number):
    """Hand the answer to the caller."""
    return number * 2


def double_and_print(number):
    """Show the answer, and hand nothing back."""
    print(number * 2)
