function: count_neighbors
score: 20
fails: [not-itself]
says: counts the cell itself
