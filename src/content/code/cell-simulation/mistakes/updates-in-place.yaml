function: next_generation
score: 16
fails: [all-at-once]
says: updated in place
