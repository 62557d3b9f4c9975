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
        # Wrong: there is no "else" to report the entry.
        if 0 <= row < len(board) and 0 <= col < len(board[0]):
            board[row][col] = MARK_LIVE
