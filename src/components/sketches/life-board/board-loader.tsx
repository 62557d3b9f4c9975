import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  MARK_LIVE,
  NUM_COLS,
  NUM_ROWS,
} from "#lib/engines/life-board/index.ts";
import { Console } from "../../ui/console.tsx";
import { FieldInput } from "../../ui/field-input.tsx";
import { OpenFile } from "../../ui/open-file.tsx";
import { usePlayback } from "../hooks.ts";
import { StopMyFunction } from "../my-code.tsx";
import { Sketch } from "../sketch.tsx";
import { CELL, corner, drawBoard, SIDE } from "./draw-board.ts";
import { boardAfter, entriesOf, toggled } from "./reading.ts";
import { useMyReading } from "./use-my-reading.ts";

const MAX_FILE_SIZE = 20_000;

export default function BoardLoader({ data }: { data: string }): JSX.Element {
  const [file, setFile] = useState(data);
  const [linesRead, setLinesRead] = useState(0);
  const [problem, setProblem] = useState("");
  const [useMine, setUseMine] = useState(false);
  const { playing, setPlaying } = usePlayback();
  const log = useRef<HTMLOListElement>(null);

  const entries = useMemo(() => entriesOf(file), [file]);
  const read = entries.slice(0, linesRead);
  const lines = read.map(({ line }) => line);
  const mine = useMyReading(useMine ? lines.join("\n") : undefined);
  const board = mine?.board ?? boardAfter(lines);
  const live = board.flat().filter((cell) => cell === MARK_LIVE).length;
  const bad = read.filter(({ message }) => message).length;
  useEffect(
    () => log.current?.scrollTo(0, log.current.scrollHeight),
    [read.length],
  );

  // After an edit, show the whole result at once. Play reads it again slowly.
  function edit(text: string): void {
    const tooLong = text.length > MAX_FILE_SIZE;
    setProblem(
      tooLong
        ? `That is more than ${MAX_FILE_SIZE / 1000} kB, so the file was left as it was.`
        : "",
    );
    setFile(tooLong ? file : text);
    setLinesRead(Number.POSITIVE_INFINITY);
    setPlaying(false);
  }

  function readOneLine(): void {
    const next = linesRead >= entries.length ? 1 : linesRead + 1;
    setLinesRead(next);
    if (next === entries.length) setPlaying(false);
  }

  return (
    <Sketch
      title="The board, filled from a data file"
      source="life-board/board-loader"
      help="Edit the file, or click a cell to add or remove its line."
      description={`Lines read: ${read.length} of ${entries.length}. Live cells: ${live}. Bad lines: ${bad}.`}
      width={SIDE}
      height={SIDE}
      draw={(p) => drawBoard(p, board)}
      clock={{ playing, setPlaying, ms: 600, tick: readOneLine }}
      cells={{
        rows: NUM_ROWS,
        cols: NUM_COLS,
        size: CELL,
        corner,
        describe: (row, col) =>
          `Row ${row}, column ${col}: ${board[row][col] === MARK_LIVE ? "live" : "dead"}`,
        pick: (row, col) => edit(toggled(file, row, col)),
      }}
      controls={
        <>
          <OpenFile
            label="Open a file"
            maxBytes={MAX_FILE_SIZE}
            onText={edit}
            onProblem={setProblem}
          />
          <button
            type="button"
            aria-pressed={useMine}
            onClick={() => setUseMine(!useMine)}
          >
            Use my function
          </button>
          {mine && (
            <>
              <button type="button" onClick={mine.again}>
                Read again
              </button>
              <StopMyFunction />
            </>
          )}
          <button type="button" class="quiet" onClick={() => edit(data)}>
            Reset
          </button>
        </>
      }
    >
      <FieldInput
        field={{ kind: "lines", label: "The data file" }}
        value={file}
        onChange={edit}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      {mine && <Console text={mine.output} />}
      <ol
        class="reading"
        ref={log}
        hidden={useMine}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Lines read"
      >
        {read.map(({ line, message, cell }, index) => (
          <li key={index} class={message ? "flagged" : ""}>
            <b>{line}</b>{" "}
            {message
              ? `✗ ${message}`
              : cell
                ? `✓ row ${cell[0]}, column ${cell[1]}`
                : "blank, skipped"}
          </li>
        ))}
      </ol>
    </Sketch>
  );
}
