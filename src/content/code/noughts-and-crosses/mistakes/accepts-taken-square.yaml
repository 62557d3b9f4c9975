function: get_player_move
score: 4
fails: [taken]
says: square that is taken
