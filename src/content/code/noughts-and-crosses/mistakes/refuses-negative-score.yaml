function: save_score
score: 9
fails: [any-score]
says: negative totals
