function: next_state
score: 10
fails: [birth]
says: exactly 3
