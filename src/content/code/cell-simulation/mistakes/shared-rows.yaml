function: create_grid
score: 7
fails: [separate-rows]
says: one shared list
