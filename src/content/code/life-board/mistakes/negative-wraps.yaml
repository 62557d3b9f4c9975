function: PopulateBoardFromFile
score: 39
fails: [negatives]
says: wrapped round
