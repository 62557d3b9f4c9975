"""Runs a program on real Tk, and prints what the screen showed, as JSON.

Arguments: Xvfb's screen file, the program, the controls to use, and what our model saw.
The last says only how long to wait, so that a busy machine cannot fail the comparison.
"""

import json
import mmap
import re
import struct
import subprocess
import sys
import tempfile
import time

SHORTEST, LONGEST = 1.5, 12
GRAY, YELLOW = b"\x80\x80\x80", b"\x00\xff\xff"

# Runs the program five times as fast, and uses the controls once its window is up.
PERSON = """
import json, re, runpy, sys, time, tkinter
after, sleep, start = tkinter.Misc.after, time.sleep, tkinter.Tk.__init__
tkinter.Misc.after = lambda self, ms, func=None, *args: after(
    self, -(-ms // 5) if type(ms) is int else ms, func, *args)
time.sleep = lambda seconds: sleep(seconds / 5)
def family(widget):
    return [widget] + [one for child in widget.winfo_children() for one in family(child)]
def use(root, control):
    label = "".join(re.findall('"(.*)"', control))
    if "key" in control:
        (root.focus_lastfor() or root).focus_force()
        root.update()
        root.event_generate(f"<Key-{label}>")
    for widget in family(root):
        if "click" in control and isinstance(widget, tkinter.Canvas):
            widget.event_generate("<Button-1>", x=500, y=375)
        if "button" in control and "text" in widget.keys() and widget["text"] == label:
            widget.invoke()
def started(root, *args, **options):
    start(root, *args, **options)
    for control in json.loads(sys.argv[2]):
        after(root, 400, use, root, control)
tkinter.Tk.__init__ = started
print(flush=True)
runpy.run_path(sys.argv[1], run_name="__main__")
"""

screen_file, program, controls, expected = sys.argv[1:]
with open(screen_file, "rb") as file:
    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
header = struct.unpack(">25I", screen[:100])
first_row, height, row_bytes = header[0] + 12 * header[19], header[5], header[12]


def look():
    """How much yellow each row has, and the size of the gray canvas."""
    pixels = screen[first_row:]
    rows = [pixels[y * row_bytes : (y + 1) * row_bytes] for y in range(height)]
    run = GRAY + b"\0" + GRAY
    gray = [(y, row.find(run), row.rfind(run)) for y, row in enumerate(rows) if run in row]
    yellow = tuple(row.count(YELLOW) for row in rows[::10])
    if not gray or not any(yellow):
        return None, None
    width = (max(row[2] for row in gray) - min(row[1] for row in gray)) // 4 + 2
    return yellow, [width, gray[-1][0] - gray[0][0] + 1]


def kind(seen):
    return seen["error"], seen["crashes"], seen["animates"], bool(seen["size"])


with tempfile.TemporaryFile("w+") as errors, subprocess.Popen(
    [sys.executable, "-B", "-c", PERSON, program, controls], stdout=subprocess.PIPE, stderr=errors
) as child:
    child.stdout.readline()
    began, pictures, size = time.monotonic(), set(), None
    while True:
        status = child.poll()
        picture, now = look()
        pictures.add(picture)
        size = now or size
        with open(f"/proc/self/fd/{errors.fileno()}", encoding="utf-8") as printed:
            error = re.search(r"^[\w.]*?(\w+Error)\b", printed.read(), re.M)
        seen = {
            "error": error and error[1],
            "crashes": bool(status),
            "animates": len(pictures - {None}) > 3,
            "size": size,
        }
        wait = SHORTEST if kind(seen) == kind(json.loads(expected)) else LONGEST
        if status is not None or time.monotonic() - began > wait:
            break
        time.sleep(0.08)
    child.kill()
print(json.dumps(seen))
