function: menu
score: 3
fails: [quit]
says: ended the whole program|Read the last line
raises: SystemExit, which ends the whole program
