function: create_grid
score: 6
fails: [density]
says: does not follow density
