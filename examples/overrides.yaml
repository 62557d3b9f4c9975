1005:
  mark: 70
  comment: "The game works, but the brief asks for a list of three lists."
1002:
  comment: "Close. Read the lesson on minimax."
