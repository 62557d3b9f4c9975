"""The board interface for the Game of Life. Write the four functions."""

# IMPORTS
from __future__ import print_function

# GLOBAL CONSTANTS
INPUT_FILE = "A08S-GOLBoardInterfaceData.dat"
NUM_ROWS = 10
NUM_COLS = 10
MARK_LIVE = "L"
MARK_DEAD = "D"


# FUNCTIONS
def Create2DArray(firstDimensionLength, secondDimensionLength):
    """Return a new two-dimensional list with 0 in every cell."""
    pass


def InitializeBoard(board):
    """Put MARK_DEAD in every cell of the board. Return nothing."""
    pass


def PopulateBoardFromFile(board, fileName):
    """Put MARK_LIVE in every cell that the file names.

    Print a message for each bad entry, and go on to the next.
    """
    pass


def DisplayBoard(board, generationLabel):
    """Print a banner with the generation label, then the board."""
    pass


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
