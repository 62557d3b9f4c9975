function: welcome
score: 1
fails: [draws]
says: does not call draw_board
