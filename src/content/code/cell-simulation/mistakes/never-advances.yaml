function: main
score: 6
fails: [generations]
says: never changes
