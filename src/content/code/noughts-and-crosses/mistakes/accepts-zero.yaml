function: get_player_move
score: 3
fails: [bad-answers]
says: accepted '0'
