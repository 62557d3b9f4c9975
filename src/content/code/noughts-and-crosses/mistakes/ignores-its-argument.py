from noughtsandcrosses import load_scores


def display_leaderboard(leaders):
    # Wrong: this throws away the scores that were passed in.
    leaders = load_scores()
    print('Score  Name')
    for name, score in leaders.items():
        print(f'{score:>5}  {name}')
