"""The in-memory folder that a learner's program runs in."""

import os
import shutil
import sys

PATH = "/home/learner"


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
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(PATH):
            del sys.modules[name]
    sys.path_importer_cache.pop(PATH, None)
    if PATH not in sys.path:
        sys.path.append(PATH)
