def check_for_draw(board):
    for row in board:
        if ' ' in row:
            return False
        # Wrong: this is inside the loop, so it answers after one row.
        return True
