import json

from noughtsandcrosses import load_scores


def save_score(score):
    # Wrong: a total below zero is a real score.
    if score < 0:
        print('There is nothing to save.')
        return
    leaders = load_scores()
    leaders[input('Enter your name: ')] = score
    with open('leaderboard.txt', 'w', encoding='utf-8') as file:
        json.dump(leaders, file, indent=2)
    print('Your score has been saved.')
