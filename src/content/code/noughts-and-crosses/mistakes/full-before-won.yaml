function: choose_computer_move
score: 14
fails: [blocks, never-loses]
says: "can be beaten: play \\d, \\d, \\d, \\d, \\d\\."
