function: InitializeBoard
score: 8
fails: [any-size]
says: len\(board\[row\]\) columns
