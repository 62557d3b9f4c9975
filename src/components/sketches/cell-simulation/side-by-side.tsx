import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  CELL_SIZE,
  COLS,
  centred,
  create_grid,
  DELAY_MS,
  DENSITY,
  type Grid,
  gridFrom,
  HEIGHT,
  next_generation,
  PATTERNS,
  ROWS,
  WIDTH,
} from "#lib/engines/cell-simulation/index.ts";
import { differences, hasSize } from "#lib/judge/values.ts";
import { callMyFunction } from "#lib/notebook/browser/my-function.ts";
import { Choice } from "../choice.tsx";
import { StopMyFunction, useMyCode } from "../my-code.tsx";
import { COLOURS, label, type Pen } from "../pen.ts";
import { Sketch } from "../sketch.tsx";
import { drawSlide } from "./draw-slide.ts";

export type Rule = (grid: Grid) => Grid | Promise<Grid>;

const MINE = "My next_generation";
const GAP = 40;
const TOP = 70;
const SCALE = 0.5;

async function mine(grid: Grid): Promise<Grid> {
  const { value } = await callMyFunction("cell-simulation", {
    name: "next_generation",
    args: [grid],
  });
  if (!hasSize(value, ROWS, COLS))
    throw new Error(
      `Your next_generation must return ${ROWS} lists of ${COLS} cells.`,
    );
  return value.map((row) => row.map(Number));
}

function draw(p: Pen, grids: Grid[], titles: string[]): void {
  p.background(COLOURS.panel);
  for (const [side, grid] of grids.entries()) {
    const left = side * (WIDTH + GAP);
    label(
      p,
      titles[side],
      (left + WIDTH / 2) * SCALE,
      (TOP / 2) * SCALE,
      24,
      COLOURS.text,
    );
    drawSlide(p, grid, SCALE, left * SCALE, TOP * SCALE);
  }
  p.push();
  p.scale(SCALE);
  p.translate(WIDTH + GAP, TOP);
  p.noFill();
  p.stroke("#ff3d1f");
  p.strokeWeight(6);
  for (const [row, col] of differences(grids[1], grids[0]))
    p.rect(col * CELL_SIZE, row * CELL_SIZE, CELL_SIZE, CELL_SIZE);
  p.pop();
}

interface Props {
  mistakes: Record<string, Rule>;
  /** What both start from, in place of a random board. */
  board?: Grid;
}

/** The correct rule and another, from one start. */
export default function SideBySide({ mistakes, board }: Props): JSX.Element {
  const rules: Record<string, Rule> = { ...mistakes, [MINE]: mine };
  const [rule, setRule] = useState(Object.keys(rules)[0]);
  const [pattern, setPattern] = useState("");
  const [state, setState] = useState({
    generation: 0,
    grids: [[], []] as Grid[],
  });
  const [playing, setPlaying] = useState(false);
  const [problem, setProblem] = useState("");
  const waiting = useRef<typeof state>();

  function restart(): void {
    const first = pattern
      ? centred(gridFrom(PATTERNS[pattern]), ROWS, COLS)
      : (board ?? create_grid(ROWS, COLS, DENSITY));
    setState({ generation: 0, grids: [first, first] });
    setProblem("");
  }
  const myCode = useMyCode("cell-simulation");
  useEffect(restart, [rule, pattern, board, rule === MINE && myCode]);

  async function tick(): Promise<void> {
    if (waiting.current === state) return;
    waiting.current = state;
    try {
      const grids = [
        next_generation(state.grids[0]),
        await rules[rule](structuredClone(state.grids[1])),
      ];
      setState((now) =>
        now === state ? { generation: state.generation + 1, grids } : now,
      );
      setProblem("");
    } catch (error) {
      setProblem((error as Error).message);
      setPlaying(false);
      waiting.current = undefined;
    }
  }

  return (
    <Sketch
      title="The correct rule beside another"
      source="cell-simulation/side-by-side"
      help="Both slides start alike. A square marks each cell on the right that differs."
      description={
        problem ||
        `Generation ${state.generation}. Cells that differ: ${differences(state.grids[1], state.grids[0]).length}.`
      }
      width={(2 * WIDTH + GAP) * SCALE}
      height={(HEIGHT + TOP) * SCALE}
      draw={(p) => draw(p, state.grids, ["The correct rule", rule])}
      clock={{ playing, setPlaying, ms: DELAY_MS, tick }}
      controls={
        <>
          <Choice
            label="The rule on the right"
            options={Object.keys(rules)}
            value={rule}
            onChange={setRule}
          />
          <Choice
            label="Start"
            none={board ? "The lab's first board" : "A random start"}
            options={Object.keys(PATTERNS)}
            value={pattern}
            onChange={setPattern}
          />
          {rule === MINE && <StopMyFunction />}
          <button type="button" class="quiet" onClick={restart}>
            Start again
          </button>
        </>
      }
    />
  );
}
