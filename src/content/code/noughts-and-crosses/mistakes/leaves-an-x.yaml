function: choose_computer_move
score: 15
fails: [legal]
says: left a mark
