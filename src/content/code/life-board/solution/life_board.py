"""The board interface for the Game of Life. Runs on Python 2.7 and 3.

Keep this file beside the data file, then run: python life_board.py
"""

# IMPORTS
from __future__ import print_function

import io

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
    for i in range(firstDimensionLength):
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
        lines = ReadLines(fileName)
    except IOError:
        Report("The data file '%s' could not be opened." % fileName)
        return

    for line in lines:
        MarkEntry(board, line)


def MarkEntry(board, line):
    """Mark the cell that one line names, or say why that is impossible."""
    tokens = SplitTokens(line)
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


def ReadLines(fileName):
    """Return the lines of a text file, whichever editor saved it."""
    # "utf-8-sig" skips the hidden marker that Windows may put first.
    with io.open(fileName, encoding="utf-8-sig", errors="replace") as data:
        text = data.read()
    return text.split("\n")


def SplitTokens(line):
    """Cut a line at its spaces, tabs, commas and semicolons."""
    spaced = line.replace(",", " ").replace(";", " ")
    return spaced.split()


def ToWholeNumber(token):
    """Turn "7" into 7. Raise ValueError for anything but a sign and digits."""
    # int() alone reads "1_0" as 10 in Python 3, but refuses it in Python 2.
    for character in token:
        if character not in "+-0123456789":
            raise ValueError("not a whole number")
    return int(token)


def Report(message):
    """Print a message about the data file."""
    print("EXCEPTION: " + Printable(message))


def Printable(text):
    """Return the text with "?" for each character that a terminal would obey."""
    shown = ""
    for character in text:
        # Every character has a number. These ones are commands, such as "beep".
        code = ord(character)
        if (code < 32 or 127 <= code < 160) and character != "\t":
            shown += "?"
        else:
            shown += character
    return ForThisPython(shown)


def ForThisPython(text):
    """Return the text as print needs it: Python 2 prints bytes."""
    if isinstance(text, str):
        return text
    return text.encode("utf-8")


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
            dashes = ["---"] * len(board[row])
            print("+".join(dashes))
        cells = []
        for col in range(len(board[row])):
            cells.append(str(board[row][col]))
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
