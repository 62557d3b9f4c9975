function: check_for_win
score: 0
fails: [positions]
says: does not report the win
