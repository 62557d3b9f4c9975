"""Describes why a call did not return, in terms of the learner's own lines."""

import traceback

from .meter import Meter
from .values import Record

MAX_FRAMES = 12
MAX_MESSAGE = 300
FEATURE = "<unmodelled>"


def unmodelled(feature: str) -> AttributeError:
    """The error for what the real library may have. It is no proof of a mistake."""
    error = AttributeError(f"{feature} is not available here")
    vars(error)[FEATURE] = feature
    return error


def describe(error: BaseException | None, meter: Meter, source: Record) -> Record:
    """The stop for an exception, or for a halt that the learner's code swallowed."""
    error = meter.first_halt or error
    assert error is not None
    calls = [
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == source["name"]
    ]
    traceback.clear_frames(error.__traceback__)

    stop: Record = {"reason": meter.halted or "error"}
    lines = source["text"].split("\n")
    if calls:
        stop |= {"line": calls[-1][0], "code": lines[calls[-1][0] - 1].strip()[:MAX_MESSAGE]}
    if meter.halted:
        return stop
    if isinstance(error, (SystemExit, MemoryError)):
        return stop | {"reason": "exit" if isinstance(error, SystemExit) else "memory"}

    stop |= {"type": type(error).__name__, "message": _message(error)}
    shown = ["Traceback (most recent call last):"]
    if len(calls) > MAX_FRAMES:
        shown.append(f"  [{len(calls) - 3} earlier calls left out]")
        calls = calls[-3:]
    for line, function in calls:
        shown.append(f'  File "{source["name"]}", line {line}, in {function}')
        shown.append(f"    {lines[line - 1].strip()[:MAX_MESSAGE]}")
    stop["traceback"] = "\n".join([*shown, f"{stop['type']}: {stop['message']}"])
    # A handler may have caught it, and raised an error of its own.
    for cause in (error, error.__context__):
        if feature := getattr(cause, "__dict__", {}).get(FEATURE):
            return stop | {"reason": "unmodelled", "message": feature[:MAX_MESSAGE]}
    return stop


def _message(error: BaseException) -> str:
    try:
        return str(error)[:MAX_MESSAGE]
    except BaseException:  # pylint: disable=broad-exception-caught
        return ""  # A learner's own exception class can fail here too.
