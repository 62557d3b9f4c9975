function: DisplayBoard
score: 20
fails: [label]
says: does not show generationLabel
