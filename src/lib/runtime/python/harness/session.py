"""One job: a freshly loaded module, and a batch of calls on it."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from . import environment, folder, python2_builtins, stops, windows
from .parsing import Parsed, parse
from .paths import Paths
from .recorder import Recorder
from .substitutes import Substitutes
from .tracing import Tracer
from .values import CanvasRequest, Json, Record, encode, row_ids

STEPS_TO_LOAD_A_STATEMENT = 2_000_000
# Given up when memory runs out, to leave room to say so. The interpreter is then replaced.
RESERVE = [bytearray(2_000_000)]
LIMITS = ("steps", "output", "memory")


class Session:
    """The learner's module, in an environment of its own."""

    def __init__(
        self, source: Record, parsed: Parsed, job: Record, ask: Callable[[Record], Json]
    ) -> None:
        self.source, self.parsed, self.job = source, parsed, job
        self.lines = source["text"].split("\n")
        self.recorder = Recorder(ask, job)
        environment.install(self.recorder, job.get("seed", 0))
        self.desktop = windows.install(self.recorder)
        self.paths = Paths(job.get("live", False))
        folder.forget_imports()
        self._put_files(job.get("files", {}))

        name = source["name"].removesuffix(".py")
        module = ModuleType(name)
        self.namespace = vars(module)
        self.namespace["__file__"] = f"{folder.PATH}/{source['name']}"
        if parsed.python2 == "yes":
            self.namespace |= python2_builtins.BUILTINS
        # A file called random.py must not replace the library.
        sys.modules.setdefault(name, module)
        self.module = module
        self.tracer = Tracer(self.recorder, source["name"]) if "trace" in job else None
        self.substitutes = Substitutes(self.recorder, self.namespace)

    def close(self) -> None:
        """Let go of all that the module holds."""
        for name in [name for name, module in sys.modules.items() if module is self.module]:
            del sys.modules[name]
        self.namespace.clear()

    def _put_files(self, files: dict[str, str]) -> None:
        folder.reset(self.source.get("siblings", {}) | files)

    def _outcome(self, action: Callable[..., Any], *args: Any) -> tuple[Any, Record | None]:
        """What the action returns, or why it did not."""
        meter = self.recorder.meter
        try:
            value = action(*args)
        except BaseException as error:  # pylint: disable=broad-exception-caught
            if isinstance(error, MemoryError):
                RESERVE.clear()
            return None, stops.describe(error, meter, self.source)
        return (None, stops.describe(None, meter, self.source)) if meter.halted else (value, None)

    def load(self, skipped: dict[int, Record]) -> dict[int, Record]:
        """Run each top-level statement alone, so that one that fails spoils no other."""
        failed = {}
        self.substitutes.wrap_new_functions()
        scripts = [call.get("from", 0) for call in self.job["calls"] if "name" not in call]
        for index, (line, code) in enumerate(self.parsed.statements):
            if all(line < start for start in scripts):
                self.recorder.start(None, [], STEPS_TO_LOAD_A_STATEMENT)
                if stop := skipped.get(index) or self._outcome(exec, code, self.namespace)[1]:
                    failed[index] = stop
                self.substitutes.wrap_new_functions()
        return failed

    def _run_as_script(self, start: int, imported: bool = False) -> None:
        if not imported:
            self.namespace["__name__"] = "__main__"
        for line, code in self.parsed.statements:
            if line >= start:
                # An import or a definition is not worth a step.
                is_definition = self.lines[line - 1].startswith(("def ", "import ", "from "))
                sys.settrace(None if is_definition else self.tracer)
                try:
                    exec(code, self.namespace)  # pylint: disable=exec-used
                finally:
                    sys.settrace(None)
                self.substitutes.wrap_new_functions()
        # A page has nowhere to hide a window, so show one that was never told to paint.
        self.desktop.repainted = self.recorder.live
        self.desktop.show_changes()

    def _run_driver(self, driver: Record) -> None:
        sys.modules[driver["imports"]] = self.module
        self._run_as_script(0, imported=True)
        text = self.source.get("siblings", {}).get(driver["name"], driver["text"])
        parsed = parse({"name": driver["name"], "text": text.replace("\r\n", "\n")}, False)
        if parsed.unparsed:
            raise SyntaxError(f"{parsed.unparsed[0]['message']} in {driver['name']}")
        scope = {"__name__": "__main__", "__file__": f"{folder.PATH}/{driver['name']}"}
        for _, code in parsed.statements:
            exec(code, scope)  # pylint: disable=exec-used

    def _call_by_name(self, name: str, args: list[Any]) -> Any:
        if name not in self.namespace:
            raise NameError(f"name '{name}' is not defined")
        return self.namespace[name](*args)

    def call(self, index: int, call: Record, args_before: list[Any]) -> Record:
        """Make one call, and return its result."""
        job, recorder = self.job, self.recorder
        if "files" in call:
            self._put_files(call["files"])
        for name, value in call.get("constants", {}).items():
            if name in self.namespace:
                self.namespace[name] = value
        self.substitutes.active = call.get("substitutes", job.get("substitutes", ()))
        self.desktop.clear()
        recorder.start(index, call.get("typed", []), job.get("steps", job["limits"]["steps"]))

        args = call.get("args", [])
        self.paths.asked = asked = []
        if "driver" in call:
            value, stop = self._outcome(self._run_driver, call["driver"])
        elif "name" not in call:
            value, stop = self._outcome(self._run_as_script, call.get("from", 0))
        elif args and isinstance(args[0], CanvasRequest):
            value, stop = self._call_on_canvas(call["name"], *args)
        else:
            value, stop = self._outcome(self._call_by_name, call["name"], args)

        result: Record = {"stop": stop} if stop else {}
        if recorder.log:
            result["log"] = recorder.log
        if recorder.drew_random:
            result |= {"random": True, "steps": recorder.meter.used}
        if job.get("notePaths"):
            result["paths"] = asked[:]
        if "files" in job:
            result["files"] = folder.read()
        if stop:
            recorder.meter.start(job["limits"]["steps"])
        if self.tracer:
            result["trace"] = self.tracer.finish(self.namespace)
        # Comparing and copying can run a learner's own classes, or run out of memory.
        return result | (self._outcome(_aftermath, value, args, args_before)[0] or {})

    def _call_on_canvas(self, name: str, options: Record, *args: Any) -> tuple[Any, Record | None]:
        """Calls of one job share a canvas, as the frames of an animation do."""
        if "<canvas>" not in self.namespace:
            self.namespace["<canvas>"] = windows.Canvas(**options)
        canvas = self.namespace["<canvas>"]

        def draw() -> None:
            self._call_by_name(name, [canvas, *args])
            self.recorder.show(canvas.frame())

        return self._outcome(draw)


def _aftermath(value: object, args: list[Any], args_before: list[Any]) -> Record:
    result: Record = {}
    if value is not None:
        result["value"] = value if value is True or value is False else encode(value)
    changed = args != args_before
    if changed:
        result["args"] = encode(args)
    if changed or isinstance(value, list):
        rows, given = row_ids(value), row_ids(args[0] if args else None)
        if len(set(rows)) < len(rows) or len(set(given)) < len(given):
            result["sharedRows"] = True
        if set(rows) & set(given):
            result["reusesArgument"] = True
    return result
