function: DisplayBoard
score: 19
fails: [any-size]
says: all of its own cells
