import type { Manifest } from "../../judge/assignment.ts";

export default {
  id: "life-board",
  title: "The Life board",
  module: "life_board",
  givenFiles: ["A08S-GOLBoardInterfaceData.dat"],
  allowPython2: true,
  loadRubric: () => import("./rubric.ts"),
} satisfies Manifest;
