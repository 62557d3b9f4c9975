"""Tells what a failed import was after: a library that is not here, or a slip."""

import sys
from types import ModuleType

from .causes.near_misses import one_slip
from .parsing import Statement
from .values import Record

WELL_KNOWN = set(
    """IPython PIL PyQt5 PyQt6 PySide6 PySimpleGUI art blessed click customtkinter cv2 easygui
    emoji getch google graphics guizero ipywidgets keyboard matplotlib numba numpy pandas
    playsound prettytable pyfiglet pygame pyglet pyinputplus pylab pynput pytest regex requests
    rich scipy seaborn simplejson six tabulate tqdm ujson wx yaml""".split()
)
ONLY_IN_PYTHON_2 = {"ConfigParser", "Queue", "StringIO", "Tkinter", "cPickle", "cStringIO", "sets"}
OFTEN_IMPORTED = """collections copy csv datetime functools itertools json math os pathlib pickle
    random string sys time tkinter turtle typing""".split()
ANY_NAME = "*"


def classify(error: ImportError, own_modules: list[str], python2: bool) -> Record:
    """What to add to the stop for this error."""
    name = error.name or ""
    top = name.partition(".")[0]
    if top in own_modules or not name:
        return {}
    standard = top in sys.stdlib_module_names or (python2 and top in ONLY_IN_PYTHON_2)
    if (module := sys.modules.get(top)) is not None:
        # Only a model of ours, which has no spec, may lack what the real module has.
        if module.__spec__:
            return {}
        part = getattr(error, "name_from", None)
        return {"reason": "unmodelled", "message": f"{name}'s {part}" if part else name}
    if standard or top in WELL_KNOWN:
        return _unavailable(top, "standard" if standard else "installed")
    meant = next((one for one in [*own_modules, *OFTEN_IMPORTED] if one_slip(top, one)), None)
    return {"meant": meant} if meant else _unavailable(top, "unknown")


def is_known_library(stop: Record) -> bool:
    """Whether an import failed only because it is run here. An unknown name may be a lost file."""
    return stop["reason"] == "unmodelled" and stop.get("library") != "unknown"


def _unavailable(name: str, kind: str) -> Record:
    return {"reason": "unmodelled", "message": name, "library": kind}


class LostNames:
    """The names that a failed import left unset, so that their use is blamed on it."""

    def __init__(self) -> None:
        self.causes: dict[str, Record] = {}

    def note(self, statement: Statement, stop: Record) -> None:
        """A top-level statement has failed."""
        if stop["reason"] == "unmodelled" or "meant" in stop:
            self.causes |= dict.fromkeys(statement.binds(), stop)

    def cause_of(self, error: BaseException) -> Record | None:
        """The stop that this error follows from, if there is one."""
        if isinstance(error, ImportError):
            return self.causes.get(getattr(error, "name_from", ""))
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            return self.causes.get(error.name or "")
        if not isinstance(error, NameError) or not error.name:
            return None
        if error.name not in self.causes and ANY_NAME in self.causes:
            return self.causes[ANY_NAME] | {"unknownName": error.name}
        return self.causes.get(error.name)
