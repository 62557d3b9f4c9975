function: draw_board
score: 0
fails: [squares]
says: not in their places
