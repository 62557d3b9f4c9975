function: InitializeBoard
score: 0
fails: [dead]
says: was not changed
