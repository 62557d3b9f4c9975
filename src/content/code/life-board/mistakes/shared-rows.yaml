function: Create2DArray
score: 9
fails: [separate-rows]
says: one shared list
