function: main
score: 7
fails: [pace]
says: one generation a second
