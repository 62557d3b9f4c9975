import type { Manifest } from "../../judge/assignment.ts";

export default {
  id: "cell-simulation",
  title: "The cell simulation",
  module: "cell_simulation",
  givenFiles: [],
  loadRubric: () => import("./rubric.ts"),
} satisfies Manifest;
