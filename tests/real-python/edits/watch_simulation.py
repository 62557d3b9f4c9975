"""Watches ./cells.py on real Tk, and prints what a person would see go wrong, if anything.

Time passes on a pretend clock. A question gets a density, and a still picture a click on a switch.
"""

import builtins
import os
import random
import runpy
import signal
import time
import tkinter

ROWS, COLS, SIZE = 30, 40, 25
SLACK = 2
FRAMES = 5
PLACES = [(row, col) for row in range(ROWS) for col in range(COLS)]
timers, frames, canvases, switches = [], [], [], []
now = 0


def finish(complaint=""):
    """Ends at once, because the program might catch an exception."""
    os.write(1, complaint.encode())
    os._exit(0)


def require(holds, otherwise):
    if not holds:
        finish(otherwise)


def live_cells(canvas):
    require(canvas.winfo_viewable(), "the canvas is not shown")
    size = canvas.winfo_width(), canvas.winfo_height()
    require(abs(size[0] - 1000) < 10 and abs(size[1] - 750) < 10, f"the canvas is {size}")
    colours = {}
    for item in canvas.find_all():
        left, top, right, bottom = canvas.coords(item)
        row, col = round(top / SIZE), round(left / SIZE)
        edges = zip((left, top, right, bottom), (col, row, col + 1, row + 1))
        require(all(abs(at - SIZE * i) <= SLACK for at, i in edges), "a circle is out of place")
        colours[row, col] = canvas.itemcget(item, "fill")
    require({colours.get(place) for place in PLACES} <= {"yellow", "black"}, "cells are missing")
    return {place for place in PLACES if colours[place] == "yellow"}


def next_generation(live):
    def around(row, col):
        return sum((row + down, col + across) in live
                   for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across)
    return {place for place in PLACES if around(*place) in ((2, 3) if place in live else (3,))}


def wait(seconds):
    """What is on the screen while the program waits is a frame."""
    global now
    if seconds <= 0:
        return
    require(canvases, "there is no canvas")
    if canvases[-1].find_all() or frames:
        live = live_cells(canvases[-1])
        if frames and live != frames[-1][1]:
            require(live == next_generation(frames[-1][1]), "a frame breaks the rules")
            require(abs(now - frames[-1][0] - 1) <= 0.1, "a frame does not last a second")
        if not frames or live != frames[-1][1]:
            frames.append((now, live))
    if len(frames) == FRAMES:
        finish()
    now += seconds
    if switches and len(frames) < 2 and now > 3:
        switches.pop().invoke()
        frames.clear()
    require(now < 3 * FRAMES, "the picture stands still")


def mainloop(widget, *_):
    while True:
        widget.update()
        require(timers, "the picture stands still")
        timers.sort(key=lambda timer: timer[0])
        due, action, args = timers.pop(0)
        wait(due - now)
        action(*args)


def after(_widget, delay, action=None, *args):
    if action is None:
        return wait(int(delay) / 1000)
    return timers.append((now + int(delay) / 1000, action, args))


def note_each(kind, made):
    start = kind.__init__

    def noting(widget, *args, **options):
        start(widget, *args, **options)
        made.append(widget)
    kind.__init__ = noting


tkinter.Misc.mainloop, tkinter.Misc.after = mainloop, after
note_each(tkinter.Canvas, canvases)
note_each(tkinter.Checkbutton, switches)
builtins.input = lambda _question: "0.3"
time.sleep, time.time = wait, lambda: now
signal.signal(signal.SIGVTALRM, lambda *_: finish("it hangs"))
signal.setitimer(signal.ITIMER_VIRTUAL, 3)
random.seed(1)
try:
    runpy.run_path("cells.py", run_name="__main__")
except BaseException as error:
    finish(repr(error))
finish("it ends by itself")
