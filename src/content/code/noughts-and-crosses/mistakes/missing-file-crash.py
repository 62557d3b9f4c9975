import json
import pathlib


def is_leaderboard(saved):
    """Return True if saved is a dictionary of whole numbers."""
    if not isinstance(saved, dict):
        return False
    for score in saved.values():
        # Python counts True and False as whole numbers.
        if not isinstance(score, int) or isinstance(score, bool):
            return False
    return True


def load_scores():
    # Wrong: until a score has been saved, there is no such file to read.
    text = pathlib.Path('leaderboard.txt').read_text(encoding='utf-8')
    try:
        saved = json.loads(text)
    except ValueError:
        saved = None
    if not is_leaderboard(saved):
        print('leaderboard.txt is damaged, so no scores were loaded.')
        return {}
    return saved
