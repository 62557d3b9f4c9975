function: load_scores
score: 9
fails: [no-file]
says: file does not exist
raises: "FileNotFoundError: [Errno 2] No such file or directory: 'leaderboard.txt'"
