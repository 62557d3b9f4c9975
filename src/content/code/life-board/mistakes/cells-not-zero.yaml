function: Create2DArray
score: 11
fails: [zeros]
says: the number 0
