"""The in-memory folder that a learner's program runs in."""

import os
import shutil
import sys

PATH = "/home/learner"
# Modules that are known not to be the learner's. Looking at each again was a third of a small job.
_LIBRARIES: set[str] = set(sys.builtin_module_names)


def reset(files: dict[str, str]) -> None:
    """Make these the only files."""
    os.chdir("/")
    shutil.rmtree(PATH, ignore_errors=True)
    os.makedirs(PATH, exist_ok=True)
    os.chdir(PATH)
    for name, text in files.items():
        with open(os.path.basename(name), "wb") as file:
            file.write(text.encode("utf-8", "surrogateescape"))


def read() -> dict[str, str]:
    """Every file but the Python ones. Any bytes survive the trip, even a pickle."""
    files = {}
    for entry in os.scandir(PATH) if os.path.isdir(PATH) else ():
        if entry.is_file() and not entry.name.endswith(".py"):
            with open(entry.path, "rb") as file:
                files[entry.name] = file.read().decode("utf-8", "surrogateescape")
    return files


def forget_imports() -> None:
    """Have the next job import the learner's other modules afresh."""
    for name in sys.modules.keys() - _LIBRARIES:
        file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
        if str(file).startswith(PATH):
            del sys.modules[name]
        elif file:
            _LIBRARIES.add(name)
    sys.path_importer_cache.pop(PATH, None)
    if PATH not in sys.path:
        sys.path.append(PATH)
