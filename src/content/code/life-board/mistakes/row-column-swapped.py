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
        try:
            # Wrong: the first number is the row.
            col = int(first)
            # Wrong: the second number is the column.
            row = int(second)
        except ValueError:
            print("EXCEPTION: The token '%s' or '%s' could not be parsed "
                  "from the data file." % (first, second))
            continue
        if 0 <= row < len(board) and 0 <= col < len(board[row]):
            board[row][col] = MARK_LIVE
        else:
            print("EXCEPTION: The coordinate (%s, %s) cannot be accessed "
                  "on the board." % (first, second))
