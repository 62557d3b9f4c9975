function: play_game
score: 22
fails: [clears]
says: Call initialise_board first
