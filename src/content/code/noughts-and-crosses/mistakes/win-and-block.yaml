function: choose_computer_move
score: 18
fails: [never-loses]
says: "can be beaten: play \\d, \\d, \\d, \\d\\."
