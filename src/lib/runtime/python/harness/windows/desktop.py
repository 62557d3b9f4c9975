"""The screen and the timers of one job, on the virtual clock."""

import heapq
from collections.abc import Callable
from itertools import count
from typing import Any

from ..meter import Halt
from ..recorder import Recorder
from ..stops import unmodelled
from ..values import Record
from .person import Control, next_to_try
from .scene import Picture

# Real Tk takes as long over a shape as Python does over this many steps.
STEPS_FOR_A_SHAPE = 300
# A picture that stands through this much work is seen, even if the program never waits.
STEPS_TO_BE_SEEN = 1200
# A picture that is drawn again is logged this often, which is enough to give the pace.
MAX_REPEATS = 2
# How long nothing must move, in seconds and in waits, for a person to act or to give up.
STILL_BEFORE_TRYING = (2.5, 2)
STILL_BEFORE_LEAVING = (12, 6)
MAX_ERRORS_LOGGED = 3

Timer = tuple[float, int, Callable[[], object]]


class Screen:
    """Turns the pictures that are painted into the frames that a person would see."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.painted: Picture | None = None
        self.painted_at_step = 0
        self.shapes: object = None
        self.repeats = 0
        self.moved_at = 0.0
        self.waits = 0

    def paint(self, picture: Picture) -> None:
        """Cover the last picture. One that is covered at once was only half drawn."""
        meter = self.recorder.meter
        if self.recorder.call is None:
            meter.halt("enough")
        if meter.taken() - self.painted_at_step >= STEPS_TO_BE_SEEN:
            self.show()
        self.painted, self.painted_at_step = picture, meter.taken()

    def show(self) -> None:
        """Log the picture that stands."""
        picture, self.painted = self.painted, None
        if not picture:
            return
        frame = picture.frame()
        shapes = set(frame["shapes"])
        is_new = bool(shapes) and shapes != self.shapes
        if is_new:
            self.shapes = shapes
            self.restart()
        else:
            self.repeats += 1
        if self.repeats <= MAX_REPEATS or self.recorder.live:
            self.recorder.show(frame, is_new)

    def restart(self) -> None:
        """Something has happened, so time the stillness from now."""
        self.repeats, self.waits, self.moved_at = 0, 0, self.recorder.now

    def is_still_for(self, seconds: float, waits: int) -> bool:
        """The count of waits tells a still picture from a slow one."""
        return self.recorder.now - self.moved_at >= seconds and self.waits >= waits


class Desktop:
    """What every library's event loop needs."""

    current: "Desktop"

    def __init__(self, recorder: Recorder, describe: Callable[[BaseException], Record]) -> None:
        self.recorder = recorder
        self.describe = describe
        self.screen = Screen(recorder)
        self.timers: list[Timer] = []
        self.ids = count(1)
        self.tried: list[str] = []
        self.errors = 0
        # It ended before its drawing was painted, so a real screen would have shown nothing.
        self.unseen = False
        # The library that is in use, which has has_unpainted_shapes() and forget_the_past().
        self.adapter: Any = None

    def clear(self) -> None:
        """Leave nothing running from the load, or from the call before."""
        self.screen = Screen(self.recorder)
        self.timers, self.tried, self.errors = [], [], 0
        if self.adapter:
            self.adapter.forget_the_past()

    def finish(self) -> None:
        """The program has ended, so its last picture stands."""
        if self.recorder.meter.halted:
            return
        self.screen.show()
        if self.recorder.live and self.adapter and self.screen.shapes is None:
            self.unseen = self.adapter.has_unpainted_shapes()

    def before_waiting(self) -> None:
        """Time is about to pass. A job that is there for frames ends once none is coming."""
        screen, recorder = self.screen, self.recorder
        screen.show()
        screen.waits += 1
        watched = "frames" in recorder.job and not recorder.live
        if watched and screen.is_still_for(*STILL_BEFORE_LEAVING):
            recorder.meter.halt("enough")

    def book(self, seconds: float, action: Callable[[], object]) -> int:
        """Book a call, and return its number."""
        timer = next(self.ids)
        heapq.heappush(self.timers, (self.recorder.now + max(0, seconds), timer, action))
        self.recorder.note({"kind": "booked", "seconds": max(0, seconds)})
        return timer

    def cancel(self, timer: int) -> None:
        """Drop a booked call."""
        self.timers = sorted(one for one in self.timers if one[1] != timer)

    def run_next_due(self) -> bool:
        """Make one booked call, if one is due."""
        if not self.timers or self.timers[0][0] > self.recorder.now + 1e-9:
            return False
        heapq.heappop(self.timers)[2]()
        return True

    def wait_for_timer(self) -> None:
        """Jump to the next booked call."""
        self.recorder.sleep(max(0, self.timers[0][0] - self.recorder.now))

    def try_something(self, controls: Callable[[], list[Control]], idle: bool) -> bool:
        """Use one control, if the program is idle or its picture has long been still."""
        if not idle and not self.screen.is_still_for(*STILL_BEFORE_TRYING):
            return False
        self.screen.show()
        # Someone who is watching may have meant the picture to stay.
        if not idle and (self.recorder.live or not self.screen.is_still_for(*STILL_BEFORE_TRYING)):
            return False
        control = next_to_try(controls(), self.tried)
        if not control:
            return False
        self.tried.append(str(control))
        self.recorder.add({"kind": "tried", "control": str(control)})
        self.recorder.frames = 0
        self.screen.shapes = None
        self.screen.restart()
        control.use()
        return True

    def call_back(self, function: Callable[..., object], *args: object) -> None:
        """Call the program's function. Its error is printed, and the window carries on."""
        try:
            function(*args)
        except (Halt, SystemExit, MemoryError):
            raise
        except BaseException as error:  # pylint: disable=broad-exception-caught
            stop = self.describe(error)
            if stop["reason"] != "error":
                raise
            self.errors += 1
            if self.errors <= MAX_ERRORS_LOGGED:
                self.recorder.add({"kind": "callback-error", "stop": stop})
            self.recorder.write(f"Exception in a callback\n{stop['traceback']}\n")

    def unmodelled(self, feature: str) -> Exception:
        """The error to raise. It is logged too, since the program may swallow it."""
        self.recorder.add({"kind": "unmodelled", "feature": feature[:100]})
        return unmodelled(feature)
