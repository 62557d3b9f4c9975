function: next_state
score: 10
fails: [survival]
says: stays alive
