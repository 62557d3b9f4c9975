function: DisplayBoard
score: 20
fails: [grid]
says: grid lines are missing
