import random


def free_squares(board):
    squares = []
    for row in range(3):
        for col in range(3):
            if board[row][col] == ' ':
                squares.append((row, col))
    return squares


def choose_computer_move(board):
    squares = free_squares(board)
    # Wrong: legal, but it never looks at who is about to win.
    return random.choice(squares)
