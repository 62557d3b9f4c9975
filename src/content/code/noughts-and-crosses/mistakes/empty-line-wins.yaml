function: check_for_win
score: 0
fails: [positions]
says: win that is not there
