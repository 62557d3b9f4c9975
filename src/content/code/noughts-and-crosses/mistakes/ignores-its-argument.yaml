function: display_leaderboard
score: 0
fails: [shows]
says: scores in the file
