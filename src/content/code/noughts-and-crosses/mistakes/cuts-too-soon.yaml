function: choose_computer_move
score: 10
fails: [wins, blocks, never-loses]
says: can be beaten
