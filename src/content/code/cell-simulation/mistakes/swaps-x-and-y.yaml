function: draw_grid
score: 10
fails: [places]
says: x and y are swapped
