function: check_for_win
score: 0
fails: [positions]
says: squares 3, 5, 7
