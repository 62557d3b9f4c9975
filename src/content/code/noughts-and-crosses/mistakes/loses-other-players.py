import json


def save_score(score):
    name = input('Enter your name: ')
    # Wrong: the old scores were never loaded.
    leaders = {name: score}
    with open('leaderboard.txt', 'w', encoding='utf-8') as file:
        json.dump(leaders, file, indent=2)
    print('Your score has been saved.')
