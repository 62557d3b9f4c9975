function: next_generation
score: 19
fails: [border]
says: on the border
