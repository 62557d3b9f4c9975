function: get_player_move
score: 3
fails: [bad-answers]
says: cannot read as a whole number|Read the last line
raises: "ValueError: invalid literal for int() with base 10"
