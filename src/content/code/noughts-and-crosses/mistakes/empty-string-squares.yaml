function: initialise_board
score: 0
fails: [spaces]
says: one space
