function: PopulateBoardFromFile
score: 35
fails: [reads-on]
says: cannot read as a whole number|cannot be turned
raises: a ValueError
