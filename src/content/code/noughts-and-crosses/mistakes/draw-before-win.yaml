function: play_game
score: 21
fails: [ninth-move]
says: ninth move
