from life_board import MARK_LIVE


def PopulateBoardFromFile(board, fileName):
    with open(fileName) as data:
        lines = data.readlines()
    for line in lines:
        if line.strip() == "":
            continue
        try:
            row, col = [int(token) for token in line.split()]
        except ValueError:
            print("EXCEPTION: Cannot read '%s'." % line.strip())
            continue
        # Wrong: -1 passes this test, and means "the last".
        if row < len(board) and col < len(board[0]):
            board[row][col] = MARK_LIVE
        else:
            print("EXCEPTION: (%d, %d) is off the board." % (row, col))
