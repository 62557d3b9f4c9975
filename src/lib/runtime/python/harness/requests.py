"""The harness's one entry point: a request in, and a reply out, both as JSON."""

import re
import sys
import warnings
from collections.abc import Callable
from functools import lru_cache
from json import dumps, loads
from typing import Any

from .parsing import Parsed, parse
from .session import LIMITS, Session
from .values import Json, Record, encode, revive

CALLS_BETWEEN_SIGNS_OF_LIFE = 200

sys.dont_write_bytecode = True
warnings.simplefilter("ignore")


@lru_cache(maxsize=4)
def _prepared(source: str, as_python2: bool) -> tuple[Parsed, dict[int, Record]]:
    """The parsed file, and a place to note its statements that never end."""
    return parse(loads(source), as_python2), {}


def handle(text: str, bridge: Callable[[str], Any], wait: Callable[[Any], str]) -> str:
    """Run a job or, if the request has none, outline the file."""

    def ask(question: Record) -> Json:
        answer = bridge(dumps(question))
        return loads(answer if isinstance(answer, str) else wait(answer), object_hook=revive)

    request = loads(text, object_hook=revive)
    source = request["source"]
    source["text"] = re.sub(r"\r\n?", "\n", source["text"])
    job = request.get("job", {"calls": []}) | {"limits": request["limits"]}
    parsed, endless = _prepared(dumps(source), job.get("python2", False))

    def loaded() -> tuple[Session, dict[int, Record]]:
        session = Session(source, parsed, job, ask)
        failed = session.load(endless)
        known = len(endless)
        endless.update({i: stop for i, stop in failed.items() if stop["reason"] in LIMITS})
        if len(endless) == known:
            return session, failed
        # Start again without them, so that every job sees the same module.
        session.close()
        return loaded()

    session, failed = loaded()
    try:
        if "job" not in request:
            return dumps(_outline(session, list(failed.values())))
        return _results(session, loads(text, object_hook=revive)["job"]["calls"])
    finally:
        session.close()


def _outline(session: Session, load_stops: list[Record]) -> Record:
    constants = {
        name: encode(value)
        for name, value in session.namespace.items()
        if name.isupper() and isinstance(value, (str, int))
    }
    return {
        "language": "python",
        "functions": list(session.parsed.functions.values()),
        "constants": constants,
        "unparsed": session.parsed.unparsed,
        "loadStops": load_stops[:20],
        "python2": session.parsed.python2,
    }


def _results(session: Session, untouched: list[Record]) -> str:
    calls = session.job["calls"]
    room = session.job["limits"]["results"]
    results = []
    for index, call in enumerate(calls):
        if index % CALLS_BETWEEN_SIGNS_OF_LIFE == 1:
            session.recorder.meter.sign_of_life()
        result = session.call(index, call, untouched[index].get("args", []))
        text = dumps(result)
        room -= len(text)
        if room < 0:
            result = {"stop": {"reason": "output"}}
            text = dumps(result)
        results.append(text)
        if "stop" in result and result["stop"]["reason"] in LIMITS:
            break
    results += ['{"stop":{"reason":"skipped"}}'] * (len(calls) - len(results))
    return f"[{','.join(results)}]"
