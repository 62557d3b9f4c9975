function: load_scores
score: 9
fails: [no-file]
says: file does not exist
