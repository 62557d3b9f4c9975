"""Small edits to a learner's code. One that makes a failing function pass shows its fault."""
