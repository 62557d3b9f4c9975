import json


def save_score(score):
    name = input('Enter your name: ')
    # Wrong: this starts with no scores, when it should load the old ones.
    leaders = {}
    leaders[name] = score
    text = json.dumps(leaders, indent=2)
    with open('leaderboard.txt', 'w', encoding='utf-8') as file:
        file.write(text)
    print('Your score has been saved.')
