import json

from noughtsandcrosses import load_scores


def save_score(score):
    # Wrong: a total below zero is a real score.
    if score < 0:
        print('There is nothing to save.')
        return
    name = input('Enter your name: ')
    leaders = load_scores()
    leaders[name] = score
    text = json.dumps(leaders, indent=2)
    with open('leaderboard.txt', 'w', encoding='utf-8') as file:
        file.write(text)
    print('Your score has been saved.')
