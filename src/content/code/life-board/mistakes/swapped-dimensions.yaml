function: Create2DArray
score: 10
fails: [size]
says: Rows and columns are swapped
