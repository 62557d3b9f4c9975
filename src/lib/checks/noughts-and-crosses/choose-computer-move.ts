import {
  type Board,
  boardsOf,
  minimax,
  type Square,
  squareNumber,
  winningSquares,
  withMove,
} from "../../engines/noughts-and-crosses/index.ts";
import type { Trial } from "../trial.ts";
import { exhibit, same } from "../values.ts";
import {
  type Evidence,
  fail,
  note,
  PASS,
  review,
  stopped,
  type Verdict,
} from "../verdict.ts";
import {
  type Exploration,
  explore,
  type Reply,
  replyOf,
  THINKING,
} from "./explore.ts";
import {
  gameCheck,
  onlyPlaced,
  ownBoard,
  picture,
  type Style,
  showMove,
} from "./style.ts";

/** A few unusable moves cost the marks for legal moves only. More leave its play unproved. */
const SHARE_THAT_MAY_BE_UNUSABLE = 0.1;

function input({ board }: Reply): Evidence["input"] {
  return ["choose_computer_move(board)", picture(board)];
}

function illegality(reply: Reply, style: Style): Verdict | undefined {
  const { board, result, square } = reply;
  const evidence = {
    input: input(reply),
    expected: "The row and column of a free square, each counted from 0.",
  };
  if (result.stop) return stopped(result.stop, evidence);
  if (!square || !same(square, result.value)) {
    return fail("It must return the row and column of a free square.", {
      ...evidence,
      actual: showMove(result.value),
    });
  }
  const before = ownBoard(board, style);
  if (onlyPlaced(result, before, square, style.o)) return undefined;
  return fail(
    "It left a mark on the board that is not its own move. Take back every trial move, even before an early return.",
    {
      ...evidence,
      expected: picture(board),
      actual: exhibit(result.args?.[0], before),
    },
  );
}

function judgeLegal(replies: Reply[], style: Style): Verdict {
  for (const reply of replies) {
    const verdict = illegality(reply, style);
    if (verdict) return verdict;
  }
  return replies.some(({ result }) => result.args)
    ? note("It also places the O, which the brief leaves to play_game.")
    : PASS;
}

/** Judged where `wanted` names any square, and only if that happens at least once. */
function judgeChoices(
  replies: Reply[],
  wanted: (board: Board) => Square[],
  message: string,
  alsoRight: (after: Board) => boolean = () => false,
): Verdict | undefined {
  let verdict: Verdict | undefined;
  for (const reply of replies) {
    const { board, square } = reply;
    const squares = square ? wanted(board) : [];
    if (!square || squares.length === 0) continue;
    verdict = PASS;
    const after = withMove(board, square, "O");
    if (squares.some((one) => same(one, square)) || alsoRight(after)) continue;
    return fail(message, {
      input: input(reply),
      expected: picture(withMove(board, squares[0], "O"), squares[0]),
      actual: picture(after, square),
    });
  }
  return verdict;
}

/** A computer that counts its turns may answer differently when the game is played in order. */
async function repeatsInOrder(
  trial: Trial<Style>,
  game: number[],
): Promise<boolean> {
  const turns = game.flatMap((_, index) => (index % 2 === 1 ? [index] : []));
  const boards = turns.map((turn) => boardsOf(game)[turn]);
  const results = await trial.run(
    boards.map((board) => ({ args: [ownBoard(board, trial.style)] })),
    THINKING,
  );
  return boards.every((board, i) => {
    const { square } = replyOf({ board, game }, results[i], trial.style);
    return !square || squareNumber(square) === game[turns[i]];
  });
}

async function judgeLosses(
  trial: Trial<Style>,
  { replies, shortestLoss: game, random }: Exploration,
): Promise<Verdict | undefined> {
  if (!game) {
    const unusable = replies.filter(({ square }) => !square).length;
    if (unusable > SHARE_THAT_MAY_BE_UNUSABLE * replies.length)
      return undefined;
    const message = random
      ? `Sampled: it uses random numbers, and lost no game in ${replies.length} tries from fixed seeds.`
      : `${unusable ? "Seen" : "Proved"}: it loses to no human strategy, in all ${replies.length - unusable} positions where it moved.`;
    return { ...PASS, message };
  }
  if (!random && !(await repeatsInOrder(trial, game))) {
    return review(
      "Its move depends on more than the board, so a person must play against it.",
    );
  }
  const toType = game.filter((_, index) => index % 2 === 0).join(", ");
  const message = random
    ? "It can be beaten. It uses random numbers, so this is a sampled game."
    : `It can be beaten: play ${toType}.`;
  return fail(`${message} It must look further ahead.`, {
    input: [`X plays ${toType}.`],
    expected: "A draw, or a win for O.",
    actual: "X wins.",
    game,
  });
}

export const chooseComputerMove = gameCheck({
  name: "choose_computer_move",
  uses: ["check_for_win", "check_for_draw", "draw_board"],
  slow: true,
  criteria: {
    legal: {
      title: "Returns a free square, and leaves no other mark on the board",
      marks: 10,
    },
    wins: { title: "Takes a win when it has one", marks: 4 },
    blocks: { title: "Blocks X when it cannot win at once", marks: 4 },
    "never-loses": {
      title: "Loses no game, however the human plays",
      marks: 7,
    },
  },
  async judge(trial) {
    const exploration = await explore(trial);
    const { replies } = exploration;
    const legal = judgeLegal(replies, trial.style);
    if (!replies.some(({ square }) => square)) return { legal };
    const threats = (board: Board): Square[] =>
      winningSquares(board, "O").length ? [] : winningSquares(board, "X");
    return {
      legal,
      wins: judgeChoices(
        replies,
        (board) => winningSquares(board, "O"),
        "It could have won here, and let the win go.",
        (after) => minimax(after, "X") > 0,
      ),
      blocks: judgeChoices(
        replies,
        threats,
        "X is about to win here, and it did not block.",
      ),
      "never-loses": await judgeLosses(trial, exploration),
    };
  },
});
