function: InitializeBoard
score: 8
fails: [any-size]
says: assumes that size or a square
