from noughtsandcrosses import load_scores


def display_leaderboard(leaders):
    # Wrong: this throws away the scores that were passed in.
    leaders = load_scores()
    names = sorted(leaders)
    names.sort(key=leaders.get, reverse=True)
    print('Score  Name')
    for name in names:
        score = leaders[name]
        print(f'{score:>5}  {name}')
