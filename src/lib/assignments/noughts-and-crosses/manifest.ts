import type { Manifest } from "../../judge/assignment.ts";

export default {
  id: "noughts-and-crosses",
  title: "Noughts and Crosses",
  module: "noughtsandcrosses",
  givenFiles: ["play_game.py", "leaderboard.txt"],
  loadRubric: () => import("./rubric.ts"),
} satisfies Manifest;
