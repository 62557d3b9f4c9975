function: PopulateBoardFromFile
score: 39
fails: [row-first]
says: Row and column are swapped
