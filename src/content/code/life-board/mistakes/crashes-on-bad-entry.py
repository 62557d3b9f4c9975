from life_board import MARK_LIVE


def PopulateBoardFromFile(board, fileName):
    with open(fileName) as data:
        lines = data.read().split("\n")
    for line in lines:
        tokens = line.split()
        if len(tokens) == 0:
            continue
        if len(tokens) != 2:
            print("EXCEPTION: The line '%s' is not one row "
                  "and one column." % line.strip())
            continue
        first, second = tokens
        # Wrong: nothing catches the error if this is not a number.
        row = int(first)
        # Wrong: nothing catches the error if this is not a number.
        col = int(second)
        if 0 <= row < len(board) and 0 <= col < len(board[row]):
            board[row][col] = MARK_LIVE
        else:
            print("EXCEPTION: The coordinate (%s, %s) cannot be accessed "
                  "on the board." % (first, second))
