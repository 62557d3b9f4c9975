export interface Assignment {
  id: string;
  title: string;
  /** The stem of the file that a student hands in. */
  module: string;
}

export const ASSIGNMENTS: Assignment[] = [
  { id: "life-board", title: "The Life board", module: "life_board" },
  {
    id: "noughts-and-crosses",
    title: "Noughts and Crosses",
    module: "noughtsandcrosses",
  },
  {
    id: "cell-simulation",
    title: "The cell simulation",
    module: "cell_simulation",
  },
];

export function assignmentById(id: string): Assignment {
  const found = ASSIGNMENTS.find((assignment) => assignment.id === id);
  if (!found) {
    const ids = ASSIGNMENTS.map((assignment) => assignment.id).join(", ");
    throw new Error(`There is no assignment "${id}". Choose from: ${ids}.`);
  }
  return found;
}

/** The address of a function's lesson, from the root of the site. */
export function lessonPath(assignment: string, name: string): string {
  return `${assignment}/${name.toLowerCase().replaceAll("_", "-")}/`;
}
