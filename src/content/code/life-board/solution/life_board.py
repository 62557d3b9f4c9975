"""The board interface for the Game of Life. Runs on Python 2.7 and 3.

Keep this file beside the data file, then run: python life_board.py
"""

# IMPORTS
from __future__ import print_function

import io
import re

# GLOBAL CONSTANTS
INPUT_FILE = "A08S-GOLBoardInterfaceData.dat"
NUM_ROWS = 10
NUM_COLS = 10
MARK_LIVE = "L"
MARK_DEAD = "D"


# FUNCTIONS
def Create2DArray(firstDimensionLength, secondDimensionLength):
    """Return a new two-dimensional list with 0 in every cell."""
    array = []
    for _ in range(firstDimensionLength):
        # A new list on every pass, so that no two rows are shared.
        row = [0] * secondDimensionLength
        array.append(row)
    return array


def InitializeBoard(board):
    """Mark every cell of the board as dead."""
    for row in range(len(board)):
        for col in range(len(board[row])):
            board[row][col] = MARK_DEAD


def PopulateBoardFromFile(board, fileName):
    """Mark as live every cell that the file names."""
    try:
        # "utf-8-sig" skips the hidden marker that Windows may put first.
        with io.open(fileName, encoding="utf-8-sig", errors="replace") as data:
            lines = data.readlines()
    except IOError:
        Report("The data file '%s' could not be opened." % fileName)
        return

    for line in lines:
        MarkEntry(board, line)


def MarkEntry(board, line):
    """Mark the cell that one line names, or say why that is impossible."""
    tokens = line.replace(",", " ").replace(";", " ").split()
    if len(tokens) == 0:
        return  # A blank line is not an error.
    if len(tokens) != 2:
        Report("The line '%s' is not one row and one column." % line.strip())
        return

    first, second = tokens
    try:
        row = ToWholeNumber(first)
        col = ToWholeNumber(second)
    except ValueError:
        Report("The token '%s' or '%s' could not be parsed "
               "from the data file." % (first, second))
        return

    # Test both ends: Python would take board[-1] to mean the last row.
    if 0 <= row < len(board) and 0 <= col < len(board[row]):
        board[row][col] = MARK_LIVE
    else:
        Report("The coordinate (%s, %s) cannot be accessed "
               "on the board." % (first, second))


def ToWholeNumber(token):
    """Turn "7" into 7. Raise ValueError for anything but a sign and digits."""
    # int() alone reads "1_0" as 10 in Python 3, but refuses it in Python 2.
    if not re.match(r"[+-]?[0-9]+$", token):
        raise ValueError("not a whole number")
    return int(token)


def Report(message):
    """Print a message about the data file."""
    # A terminal would obey control characters, so show them as "?".
    message = re.sub(u"[\x00-\x08\x0a-\x1f\x7f-\x9f]", "?", message)
    if not isinstance(message, str):
        message = message.encode("utf-8")  # Python 2 prints bytes.
    print("EXCEPTION: " + message)


def DisplayBoard(board, generationLabel):
    """Print a banner with the generation label, then the board."""
    title = (" GENERATION # " + str(generationLabel) + " ").ljust(30)
    border = "+" + "-" * len(title) + "+"
    print(border)
    print("|" + title + "|")
    print(border)

    for row in range(len(board)):
        # A rule goes between rows, so the first row has none above it.
        if row > 0:
            print("+".join(["---"] * len(board[row])))
        cells = [str(cell) for cell in board[row]]
        print(" " + " | ".join(cells))


def main():
    """The brief's driver: build the board, load it and show it."""
    # create a 2d array that represents the board
    gameBoard = Create2DArray(NUM_ROWS, NUM_COLS)

    # populate the board with dead squares to start
    InitializeBoard(gameBoard)

    # populate the board with live coordinates from the data file
    PopulateBoardFromFile(gameBoard, INPUT_FILE)

    # display the board to see if everything worked
    DisplayBoard(gameBoard, 0)


if __name__ == "__main__":
    main()
