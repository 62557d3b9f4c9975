import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  gridFrom,
  gridText,
  next_generation,
} from "#lib/engines/cell-simulation/index.ts";
import { INPUT_FILE, main } from "#lib/engines/life-board/index.ts";
import { memoryIo } from "#lib/engines/memory-io.ts";
import { CODE, codeFile } from "../support/code.ts";
import {
  PYTHON2,
  PYTHON3,
  runReal,
  scratchFolder,
} from "../support/real-python.ts";

const LIFE = `${CODE}life-board/solution/`;
const GAME = `${CODE}noughts-and-crosses/solution/play_game.py`;

test.each([PYTHON2, PYTHON3])(
  "life_board.py prints the sample output on %s",
  (python) => {
    expect(runReal([python, "life_board.py"], LIFE)).toBe(
      codeFile("life-board/sample-output.txt"),
    );
  },
);

test.each([PYTHON2, PYTHON3])(
  "life_board.py reads a messy file as the engine does on %s",
  (python) => {
    const bytes = Buffer.concat([
      Buffer.from("\ufeff0,1\r\n\r\né 2\r3\u00a04\n0_1 1\n-1;0\n\x1b\n"),
      Buffer.from([0xe9]),
      Buffer.from("\n9\t0"),
    ]);
    const io = memoryIo({
      files: { [INPUT_FILE]: new TextDecoder().decode(bytes) },
    });
    main(io);
    expect(
      runReal(
        [python, `${LIFE}life_board.py`],
        scratchFolder({ [INPUT_FILE]: bytes }),
      ),
    ).toBe(io.output);
  },
);

test("the game runs under play_game.py, and its leaderboard outlasts the run", () => {
  const folder = scratchFolder();
  expect(
    runReal([PYTHON3, "-B", GAME], folder, "1\n1\n2\n4\n2\nme\nq\n"),
  ).toContain("The computer wins.");
  expect(runReal([PYTHON3, "-B", GAME], folder, "3\nq\n")).toContain(
    "   -1  me\n",
  );
});

test("the game keeps the bytes of a leaderboard that is not UTF-8", () => {
  const bytes = Buffer.from('{"é": 1}', "latin1");
  const folder = scratchFolder({ "leaderboard.txt": bytes });
  expect(runReal([PYTHON3, "-B", GAME], folder, "2\nme\nq\n")).toContain(
    "is damaged",
  );
  expect(readFileSync(`${folder}/leaderboard.txt`)).toEqual(bytes);
});

const WATCH_WINDOW = `
import json, cell_simulation as simulation
draw = simulation.draw_grid
frames = []
def watched(canvas, grid):
    draw(canvas, grid)
    canvas.update_idletasks()
    fills = {tuple(canvas.coords(item)): canvas.itemcget(item, "fill") for item in canvas.find_all()}
    frames.append(["".join({"yellow": "O", "black": "."}[fills[x, y, x + 25, y + 25]]
        for x in range(0, 1000, 25)) for y in range(0, 750, 25)])
    if len(frames) == 3:
        print(json.dumps([canvas.winfo_width(), canvas.winfo_height(), len(canvas.find_all()), frames]))
        canvas.quit()
simulation.draw_grid = watched
simulation.main()`;

test("cell_simulation.py shows one generation after another in a real Tk window", () => {
  const command = [
    "xvfb-run",
    "-a",
    "-s",
    "-screen 0 1280x1024x24",
    PYTHON3,
    "-B",
    "-c",
    WATCH_WINDOW,
  ];
  const [width, height, circles, frames] = JSON.parse(
    runReal(command, `${CODE}cell-simulation/solution`),
  );
  expect([width, height, circles]).toEqual([1000, 750, 1200]);
  expect(frames[0].join("")).toContain("O");
  expect(frames.slice(1)).toEqual(
    frames
      .slice(0, 2)
      .map((frame) => gridText(next_generation(gridFrom(frame)))),
  );
});
