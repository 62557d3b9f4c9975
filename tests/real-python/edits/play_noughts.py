"""Plays ./play_game.py by what it prints, and prints what a player would see go wrong, if anything."""

import builtins
import functools
import io
import os
import random
import re
import runpy
import signal
import sys
import time
import traceback

SECONDS_A_MOVE = 3
GAMES = 9
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
ROW = re.compile(r"^(?: *[|\[])? (.) (?:\||\]\[) (.) (?:\||\]\[) (.)(?: [|\]])?$", re.M)
BAD_SQUARES = ["0", "10", "a", "", "-1", "12", "2.5"]
choices = random.Random(1)


def complain(what):
    """Ends at once, because a bare except would swallow an exception."""
    os.write(1, what.encode())
    os._exit(0)


def require(holds, otherwise):
    if not holds:
        complain(otherwise)


def won(board, mark):
    return any(all(board[i] == mark for i in line) for line in LINES)


def over(board):
    return won(board, "X") or won(board, "O") or " " not in board


def free(board):
    return [i for i in range(9) if board[i] == " "]


def put(board, i, mark):
    return board[:i] + mark + board[i + 1:]


@functools.cache
def worth(board, mark):
    """1, 0 or -1 for X, if this mark moves next and both play perfectly."""
    if over(board):
        return won(board, "X") - won(board, "O")
    best, other = (max, "O") if mark == "X" else (min, "X")
    return best(worth(put(board, i, mark), other) for i in free(board))


def boards_on(screen):
    cells = "".join("".join(row) for row in ROW.findall(screen))
    return [cells[i:i + 9] for i in range(0, len(cells), 9)]


def computers_move(board, screen):
    """The board after the computer's move, as it was drawn."""
    after = boards_on(screen)[-1]
    require(after in [put(board, i, "O") for i in free(board)], f"{board!r} became {after!r}")
    require(worth(after, "X") < 1, f"a losing move on {board!r}")
    could_win = any(won(put(board, i, "O"), "O") for i in free(board))
    require(not could_win or worth(after, "X") < 0, f"a win let go on {board!r}")
    return after


def game(opening):
    """Like each session here, yields what to type, and is sent who asks next and the screen."""
    board = " " * 9
    asker, screen = yield "1"
    require(boards_on(screen)[-1:] == [board], "a game does not start on an empty board")
    while not over(board):
        require(asker == "get_player_move", f"the game ends on {board!r}")
        taken = [str(i + 1) for i in range(9) if board[i] != " "]
        for bad in choices.sample(BAD_SQUARES + taken, choices.randrange(4)):
            asker, screen = yield bad
            require(asker == "get_player_move" and set(boards_on(screen)) <= {board},
                    f"{bad!r} is taken as a move on {board!r}")
        # Every other game is played well, to reach a draw.
        squares = [i for i in free(board) if opening % 2 or worth(put(board, i, "X"), "O") == 0]
        square = opening if len(free(board)) == 9 else choices.choice(squares)
        board = put(board, square, "X")
        asker, screen = yield str(square + 1)
        require(board in boards_on(screen), f"{board!r} is not drawn")
        if not over(board):
            board = computers_move(board, screen)
    require(boards_on(screen)[-1] == board, f"a move is drawn after {board!r}")
    require(asker == "menu", f"the game goes on after {board!r}")
    return worth(board, "X"), screen


def save(leaders, name, total):
    asker, _ = yield "2"
    require(asker == "save_score", "no name is asked for")
    asker, _ = yield name
    require(asker == "menu", "the name is not accepted")
    # A repeated name may overwrite, add or keep the best.
    old = leaders.get(name)
    leaders[name] = {total} if old is None else {
        new for one in old for new in (total, one + total, max(one, total))}


def look_at(leaders):
    asker, screen = yield "3"
    require(asker == "menu", "option 3 does not lead back to the menu")
    for name, scores in leaders.items():
        numbers = {int(number) for line in screen.lower().splitlines() if name.lower() in line
                   for number in re.findall(r"-?\d+", line)}
        require(numbers & scores, f"{name} is not listed with {scores}")


def visit(leaders, openings, names):
    asker, screen = yield
    require("123456789" in boards_on(screen), "the welcome does not show the squares")
    yield from look_at(leaders)
    for bad in ["x", "", "7"]:
        asker, screen = yield bad
        require(asker == "menu" and not boards_on(screen), f"the menu takes {bad!r} as an option")
    total = 0
    for opening, name in zip(openings, names):
        score, screen = yield from game(opening)
        total += score
        require(re.search(f"score is: ({total}|{total or False})\n", screen), "a wrong score")
        if name:
            yield from save(leaders, name, total)
            yield from look_at(leaders)
    yield "q"
    complain("q does not end the program")


class Screen(io.StringIO):
    def write(self, text):
        require(self.tell() < 1_000_000, "it prints without end")
        return super().write(text)


def run(session):
    """Runs the driver afresh, with this session at the keyboard."""
    next(session)
    typed = []

    def keyboard(_prompt=""):
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_MOVE)
        screen, sys.stdout = sys.stdout.getvalue(), Screen()
        stack = [frame.f_code for frame, _ in traceback.walk_stack(sys._getframe())]
        # Who asks is told from the stack, so that any wording will do.
        asker = next((code.co_name for code in reversed(stack)
                      if code.co_name in ("menu", "get_player_move", "save_score")), None)
        if any(code.co_name == "<module>" and "noughtsand" in code.co_filename for code in stack):
            require(not typed, "q does not end the game that starts at import")
            typed.append("q")
        else:
            typed.append(session.send((asker, screen)))
        return typed[-1]

    builtins.input, sys.stdout = keyboard, Screen()
    sys.modules.pop("noughtsandcrosses", None)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_MOVE)
    try:
        runpy.run_path("play_game.py", run_name="__main__")
    except BaseException as error:
        complain(f"{error!r} after typing {typed[-3:]}")
    require(typed[-1:] == ["q"], f"it ends after typing {typed[-3:]}")


def main():
    sys.path.insert(0, os.getcwd())
    signal.signal(signal.SIGVTALRM, lambda *_: complain("it hangs"))
    time.sleep = os.system = lambda _: None
    seed = random.seed
    random.seed = lambda *_: seed(1)
    random.seed()
    leaders = {}
    run(visit(leaders, range(GAMES - 2), ["Ann", "Bo Peep", None, "Cy", None, "Ann", None]))
    run(visit(leaders, range(GAMES - 2, GAMES), ["Dee", "Cy"]))


main()
