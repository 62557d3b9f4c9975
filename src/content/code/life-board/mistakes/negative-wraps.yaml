function: PopulateBoardFromFile
score: 39
fails: [negatives]
# TypeScript has no row -1 to wrap round to, so there it crashes.
says: wrapped round|TypeError.*value is undefined
