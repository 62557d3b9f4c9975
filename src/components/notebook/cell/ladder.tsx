import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  codeFrom,
  isOrderOf,
  type Puzzle,
  shuffled,
} from "#lib/notebook/puzzle.ts";
import { useWork } from "../saving/use-work.ts";
import { PuzzleBoard } from "./puzzle-board.tsx";

interface Props {
  /** The cell's key. */
  savedAs: string;
  hints: string[];
  puzzle?: Puzzle;
  /** What Check has said about this code, if it is what was last checked. */
  verdictOn(code: string): string | undefined;
  onCheckPuzzle(code: string): void;
  onSolution?(): void;
  onStepSolution?(): void;
}

/** Help, one rung at a time: each hint, then our lines to put in order, then the solution. */
export function Ladder({
  savedAs,
  hints,
  puzzle,
  verdictOn,
  onCheckPuzzle,
  onSolution,
  onStepSolution,
}: Props): JSX.Element {
  const work = useWork();
  const note = Object(work?.note(`help:${savedAs}`));
  const remember = (change: object): void =>
    void work?.setNote(`help:${savedAs}`, { ...note, ...change });
  const climbed: number = Number.isInteger(note.rung) ? note.rung : 0;
  const justClimbed = useRef(false);

  const rungs = [
    ...hints.map((_, index) => `Hint ${index + 1} of ${hints.length}`),
    ...(puzzle ? ["Put our lines in order"] : []),
    ...(onSolution ? ["Go on to the solution"] : []),
  ];
  const atTop = climbed >= rungs.length;
  const order =
    puzzle && (isOrderOf(puzzle, note.order) ? note.order : shuffled(puzzle));

  function climb(): void {
    justClimbed.current = true;
    remember({ rung: climbed + 1 });
  }

  return (
    <div class="hints">
      <ol aria-live="polite">
        {hints.slice(0, climbed).map((hint) => (
          <li key={hint}>
            {hint
              .split("`")
              .map((piece, index) =>
                index % 2 ? <code key={index}>{piece}</code> : piece,
              )}
          </li>
        ))}
      </ol>
      {puzzle && climbed > hints.length && (
        <PuzzleBoard
          puzzle={puzzle}
          order={order}
          takesFocus={justClimbed.current}
          verdict={verdictOn(codeFrom(puzzle, order))}
          onChange={(changed) => remember({ order: changed })}
          onCheck={() => onCheckPuzzle(codeFrom(puzzle, order))}
        />
      )}
      <div aria-live="polite">
        {atTop && onSolution && (
          <p class="last-rung">
            Loading the solution puts our code in your cell, and Undo brings
            yours back. A pass with our code is shown as “with help”.
          </p>
        )}
      </div>
      <div class="controls">
        {/* One button throughout, so that the keyboard keeps its place. */}
        <button
          type="button"
          aria-disabled={atTop && !onSolution}
          onClick={atTop ? onSolution : climb}
        >
          {rungs[climbed] ??
            (onSolution ? "Load the solution" : "No more hints")}
        </button>
        {atTop && onStepSolution && (
          <button type="button" onClick={onStepSolution}>
            Step through the solution
          </button>
        )}
        {climbed > 0 && (
          <button
            type="button"
            class="quiet"
            onClick={({ currentTarget }) => {
              currentTarget.parentElement?.querySelector("button")?.focus();
              remember({ rung: 0 });
            }}
          >
            Hide the help
          </button>
        )}
      </div>
    </div>
  );
}
