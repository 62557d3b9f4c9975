"""Which word a misspelt one was meant to be."""

from collections.abc import Iterable

# What Python's own tracebacks use. Going through them would run a learner's __dir__.
from _suggestions import _generate_suggestions  # type: ignore # pylint: disable=import-error


def one_slip(typed: str, meant: str) -> bool:
    """Whether they differ only by letter case, or by one letter added, lost, changed or moved."""

    def shortened(word: str) -> set[str]:
        return {word, *(word[:i] + word[i + 1 :] for i in range(len(word)) if len(word) > 3)}

    return bool(shortened(typed.lower()) & shortened(meant.lower()))


def nearest(typed: str, names: Iterable[object]) -> str | None:
    """The name that Python would suggest or, failing that, one that is one slip away."""
    # pylint: disable-next=unidiomatic-typecheck
    words = [name for name in names if type(name) is str and name[:1].isalpha() and name != typed]
    suggested: str | None = _generate_suggestions(words, typed)
    return suggested or next((word for word in words if one_slip(typed, word)), None)
