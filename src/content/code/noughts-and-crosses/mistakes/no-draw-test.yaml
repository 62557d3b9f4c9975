function: play_game
score: 21
fails: [draw]
says: Test for a draw after X's move
