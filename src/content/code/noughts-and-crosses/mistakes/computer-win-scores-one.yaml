function: play_game
score: 21
fails: [computer-wins]
says: must return -1
