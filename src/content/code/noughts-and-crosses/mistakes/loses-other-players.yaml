function: save_score
score: 6
fails: [keeps]
says: Other players were lost
