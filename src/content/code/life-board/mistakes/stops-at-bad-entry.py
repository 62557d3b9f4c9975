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
            # Wrong: this gives up on the rest of the file.
            break
        if 0 <= row < len(board) and 0 <= col < len(board[0]):
            board[row][col] = MARK_LIVE
        else:
            print("EXCEPTION: (%d, %d) is off the board." % (row, col))
