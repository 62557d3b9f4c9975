/** Finds the stand-in moves and extra answers under which a play_game can be scripted. */

import { boardFrom, EMPTY } from "../../engines/noughts-and-crosses/index.ts";
import type { Result } from "../../runtime/program.ts";
import type { Trial } from "../trial.ts";
import { promptsOf } from "../values.ts";
import { passed } from "../verdict.ts";
import { winsFor } from "./games.ts";
import type { GameSpec } from "./host.ts";
import { judgeScripted, judgeTurns } from "./referee.ts";
import { scripted } from "./study.ts";
import { ownBoard, type Style, USUAL_MOVE } from "./style.ts";

export const BLANK = boardFrom(EMPTY);
export const OPENING_MOVES = 4;
/** "Play on?" wants a yes and "Give up?" a no; so, the other way round, do "Again?" and "Quit?". */
const EXTRA_ANSWERS: NonNullable<GameSpec["extra"]>[] = [
  ["y", "n"],
  ["n", "n"],
  ["n", "y"],
  ["yes", "no"],
  ["", ""],
];

export interface Table {
  style: Style;
  extra: (typeof EXTRA_ANSWERS)[number];
}

export function play(
  trial: Trial<Style>,
  { style, extra }: Table,
  games: number[][],
  board = ownBoard(BLANK, style),
): Promise<Result[]> {
  return trial.run(
    games.map((game) => scripted(style, game, board, trial.lent, extra)),
    { watch: Object.values(style.roles) },
  );
}

/** The stand-ins act like the learner's own move functions, or like ours where those are lent. */
function tables({ style, lent }: Trial<Style>): Table[] {
  const manners = (side: "player" | "computer", mark: Style["x"]) => {
    const own = style[side];
    const usual = own && !lent.includes(style.roles[side]) ? [] : [USUAL_MOVE];
    // Of a move function that gave no move, the other one is the best guide.
    const placing =
      (style.player ?? style.computer)?.places === undefined
        ? []
        : [{ ...USUAL_MOVE, places: mark }];
    return [...usual, ...(own ? [own] : placing)];
  };
  return manners("player", style.x).flatMap((player) =>
    manners("computer", style.o).flatMap((computer) =>
      EXTRA_ANSWERS.map((extra) => ({
        style: { ...style, player, computer },
        extra,
      })),
    ),
  );
}

/** The first table at which a whole game is played out, or else the one that got furthest. */
export async function bestTable(
  trial: Trial<Style>,
): Promise<Table & { opening: Result }> {
  const [game] = winsFor("X");
  let best: (Table & { opening: Result; progress: number }) | undefined;
  for (const table of tables(trial)) {
    if (
      best &&
      table.extra !== EXTRA_ANSWERS[0] &&
      promptsOf(best.opening).length === 0
    )
      continue;
    const [opening] = await play(trial, table, [game]);
    const stages = [
      judgeTurns(game, opening, table.style, OPENING_MOVES),
      judgeTurns(game, opening, table.style),
      judgeScripted(game, opening, table.style),
    ];
    const progress = stages.filter(passed).length;
    if (!best || progress > best.progress)
      best = { ...table, opening, progress };
    if (progress === stages.length || opening.stop?.reason === "clock") break;
  }
  return best as Table & { opening: Result };
}
