function: get_player_move
score: 3
fails: [bad-answers]
says: not a whole number|index is past the end
