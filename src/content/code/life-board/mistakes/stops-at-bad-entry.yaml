function: PopulateBoardFromFile
score: 35
fails: [reads-on]
says: Reading stopped
