function: choose_computer_move
score: 24
fails: [tidy]
says: leaves an X
