function: count_neighbors
score: 15
fails: [edges]
says: wrapped round
