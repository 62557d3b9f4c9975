function: PopulateBoardFromFile
score: 37
fails: [messages]
says: got no message
