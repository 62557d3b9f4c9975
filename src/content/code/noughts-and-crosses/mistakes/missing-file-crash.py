import json


def load_scores():
    # Wrong: on the first run there is no such file.
    with open('leaderboard.txt', encoding='utf-8') as file:
        return json.load(file)
