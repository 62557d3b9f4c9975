function: load_scores
score: 6
fails: [no-file]
says: file does not exist
