function: PopulateBoardFromFile
score: 35
fails: [reads-on]
says: not a whole number|cannot be turned
raises: a ValueError
