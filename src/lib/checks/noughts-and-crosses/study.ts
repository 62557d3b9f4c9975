/** Learns a submission's marks, input style and return values by trying its functions. */

import {
  type Board,
  boardFrom,
  EMPTY,
  free_squares,
  type Square,
} from "../../engines/noughts-and-crosses/index.ts";
import type {
  Call,
  Job,
  Outline,
  Program,
  Result,
  Value,
} from "../../runtime/program.ts";
import { reaches } from "../examiner.ts";
import {
  callsTo,
  entriesOf,
  hasSize,
  printed,
  promptsOf,
  same,
} from "../values.ts";
import type { GameSpec } from "./host.ts";
import {
  chosenSquare,
  type MoveStyle,
  ownBoard,
  RETURNS,
  SQUARES,
  type Style,
  type Typing,
  typed,
  USUAL,
} from "./style.ts";

const PLAYED = boardFrom("XOXXOOOXX");
const LATE_POSITIONS = [
  "X.XOO.XXO",
  "XO.XOX.XO",
  ".OXXXOO.X",
  "XOO.XXX.O",
  "OXOX.XXO.",
  "O.X.XOOXX",
].map(boardFrom);
const RULES = ["draw_board", "check_for_win", "check_for_draw"];

const TYPINGS: Typing[] = [
  {},
  ...[false, true].flatMap((columnFirst) =>
    ["\n", " ", ",", ""].flatMap((separator) =>
      [1, 0].map(
        (first): Typing => ({ pair: [first, separator], columnFirst }),
      ),
    ),
  ),
];

export function scripted(
  style: Style,
  script: number[],
  board: Value[][],
  lent: string[],
  extra: GameSpec["extra"] = ["y", "n"],
): Call {
  const substituteSpec: GameSpec = {
    assignment: "noughts-and-crosses",
    style,
    script,
    extra,
  };
  return {
    name: "play_game",
    args: [board],
    substituteSpec,
    substitutes: [...lent, style.roles.player, style.roles.computer],
  };
}

/** Starts a game and stops at its first move, which leaves play_game's globals set. */
export function warmUp(style: Style): Call {
  return scripted(style, [], ownBoard(PLAYED, style), RULES);
}

class Student {
  style: Style = { ...USUAL, roles: { ...USUAL.roles } };
  readonly program: Program;
  readonly outline: Outline;

  constructor(program: Program, outline: Outline) {
    this.program = program;
    this.outline = outline;
  }

  has(name: string): boolean {
    return this.outline.functions.some((fn) => fn.name === name);
  }

  async run(calls: Call[], settings: Partial<Job> = {}): Promise<Result[]> {
    const substituteSpec: GameSpec = {
      assignment: "noughts-and-crosses",
      style: this.style,
    };
    const results = await this.program.run({
      substituteSpec,
      ...settings,
      calls,
    });
    if (
      !results.some(({ stop }) => stop?.type === "NameError") ||
      !this.has("play_game")
    )
      return results;
    return (
      await this.program.run({
        substituteSpec,
        ...settings,
        calls: [warmUp(this.style), ...calls],
      })
    ).slice(1);
  }

  async learnBlank(): Promise<void> {
    const [{ value, args }] = await this.run([
      { name: "initialise_board", args: [PLAYED] },
    ]);
    const cleared = [args?.[0], value].find(
      (board) =>
        hasSize(board, 3, 3) &&
        board
          .flat()
          .every(
            (cell) =>
              cell !== "X" &&
              cell !== "O" &&
              (cell === null || typeof cell !== "object"),
          ),
    );
    if (Array.isArray(cleared)) this.style.blank = cleared.flat();
  }

  /** Finds what does the job of a missing function, among those that play_game calls. */
  async learnRoles(rubric: string[]): Promise<void> {
    const { roles } = this.style;
    const called =
      this.outline.functions.find(({ name }) => name === "play_game")?.uses ??
      [];
    for (const { name, parameters } of this.outline.functions) {
      if (parameters !== 1 || rubric.includes(name) || !called.includes(name))
        continue;
      if (Object.values(roles).every((role) => this.has(role))) return;
      const [result] = await this.run([
        { name, args: [ownBoard(LATE_POSITIONS[0], this.style)] },
      ]);
      const role = promptsOf(result).length
        ? "player"
        : Array.isArray(result.value) && result.value.length === 2
          ? "computer"
          : printed(result).split("\n").length > 3
            ? "draw"
            : undefined;
      if (role && !this.has(roles[role])) roles[role] = name;
    }
  }

  /** The first way of reading the results under which every move is one that `fits`. */
  moveStyle(
    results: Result[],
    boards: Value[][][],
    fits: (square: Square, index: number) => boolean,
  ): MoveStyle | undefined {
    for (const returns of Object.keys(RETURNS) as MoveStyle["returns"][]) {
      const squares = results.map((result, i) =>
        chosenSquare(result, boards[i], returns),
      );
      if (!squares.every((square, i) => square && fits(square, i))) continue;
      const left = (squares as Square[]).map(
        ([row, col], i) =>
          (results[i].args?.[0] as Value[][] | undefined)?.[row]?.[col],
      );
      const places = left.every((mark) => mark === left[0])
        ? left[0]
        : undefined;
      return {
        returns,
        places,
        draws: callsTo(results[0], this.style.roles.draw).length > 0,
      };
    }
    return undefined;
  }

  async learnPlayer(): Promise<void> {
    const { roles } = this.style;
    const boards = SQUARES.map(() => ownBoard(boardFrom(EMPTY), this.style));
    this.style.player = undefined;
    for (const typing of this.has(roles.player) ? TYPINGS : []) {
      const calls = SQUARES.map((square, i) => ({
        name: roles.player,
        args: [boards[i]],
        typed: typed(square, typing),
      }));
      const results = await this.run(calls, {
        watch: [roles.draw],
        substitutes: RULES,
      });
      if (
        results.some(
          ({ stop }) =>
            stop && stop.reason !== "error" && stop.reason !== "input",
        )
      )
        return;
      if (promptsOf(results[0]).length === 0) return;
      const found = this.moveStyle(results, boards, (square, i) =>
        same(square, SQUARES[i]),
      );
      // Asking for the column first only looks like returning it first, so try on.
      if (found && (!this.style.player || found.returns === "row, col"))
        Object.assign(this.style, { player: found, typing });
      if (found && (found.returns === "row, col" || !typing.pair)) return;
    }
  }

  async learnComputer(): Promise<void> {
    const { roles } = this.style;
    const boards = LATE_POSITIONS.map((board) => ownBoard(board, this.style));
    const results = await this.run(
      boards.map((board) => ({ name: roles.computer, args: [board] })),
      { watch: [roles.draw], substitutes: RULES },
    );
    const isFree = (square: Square, board: Board): boolean =>
      free_squares(board).some((free) => same(free, square));
    this.style.computer = this.moveStyle(results, boards, (square, i) =>
      isFree(square, LATE_POSITIONS[i]),
    );
  }

  /** Watches play_game make one move for each side. Returns the boards that the moves were given. */
  async openingBoards(lent: string[]): Promise<Value[][][]> {
    const { player, computer } = this.style.roles;
    const call = scripted(
      this.style,
      [1, 5],
      ownBoard(PLAYED, this.style),
      lent,
    );
    const [result] = await this.program.run({
      calls: [call],
      watch: [player, computer],
    });
    return callsTo(result, player, computer).flatMap(({ args: [board] }) =>
      hasSize(board, 3, 3) ? [board] : [],
    );
  }

  async learnMarks(): Promise<void> {
    const { style } = this;
    const [first] = await this.openingBoards(RULES);
    style.keepsOldBoard =
      same(first, ownBoard(PLAYED, style)) &&
      reaches(this.outline, "play_game", "initialise_board");
    const board = (await this.openingBoards([...RULES, "initialise_board"]))[2];
    const usable = (mark: Value | undefined): boolean =>
      (typeof mark === "string" || typeof mark === "number") &&
      !style.blank.includes(mark);
    const [x, o] = [
      [board?.[0][0], style.player?.places],
      [board?.[1][1], style.computer?.places],
    ].map((seen) => seen.find(usable));
    if (x !== o && !same(board, ownBoard(PLAYED, style)))
      Object.assign(style, { x: x ?? "X", o: o ?? "O" });
    if (style.x === style.o) Object.assign(style, { x: "X", o: "O" });
  }

  /** Whether several of its functions want a flat list, or whatever its initialise_board makes. */
  async usesOtherBoard(): Promise<boolean> {
    const [{ value }] = await this.run([
      { name: "initialise_board", args: [[..."123456789"]] },
    ]);
    const made =
      entriesOf(value) || (Array.isArray(value) && value.length === 9)
        ? (value as Value)
        : Array(9).fill(" ");
    const tries = (board: Value): Call[] => [
      { name: "initialise_board", args: [board] },
      { name: "draw_board", args: [board] },
      { name: "check_for_win", args: [board, "X"] },
    ];
    const nested = await this.run(tries(boardFrom(EMPTY)));
    const crashed = nested.map(
      ({ stop }) => stop?.reason === "error" && stop.type !== "NameError",
    );
    if (crashed.filter(Boolean).length < 2) return false;
    return (
      (await this.run(tries(made))).filter(({ stop }, i) => crashed[i] && !stop)
        .length >= 2
    );
  }
}

export async function study(
  program: Program,
  outline: Outline,
  rubric: string[],
): Promise<Style> {
  const student = new Student(program, outline);
  const { style } = student;
  style.otherBoardType = await student.usesOtherBoard();
  await student.learnBlank();
  await student.learnRoles(rubric);
  await student.learnPlayer();
  await student.learnComputer();
  if (!style.player && !style.computer && !same(style.blank, USUAL.blank)) {
    // Only initialise_board uses that blank, so it is a slip and not a style.
    style.blank = USUAL.blank;
    await student.learnPlayer();
    await student.learnComputer();
  }
  await student.learnMarks();
  if (style.x !== "X" || style.o !== "O") await student.learnComputer();
  return style;
}
