function: check_for_draw
score: 0
fails: [positions]
says: still free
