import {
  count_neighbors,
  create_grid,
  draw_grid,
  type Grid,
  next_generation,
  next_state,
} from "../../engines/cell-simulation/index.ts";
import type {
  Shape,
  SubstituteReply,
  SubstituteRequest,
} from "../../runtime/program.ts";
import { checkedSize } from "../new-board.ts";
import {
  type Conventions,
  ourGrid,
  ourState,
  ownGrid,
  ownState,
} from "./conventions.ts";
import { soup } from "./exhibits.ts";

/** Our functions, in the submission's own two integers. */
export function substitute(
  { name, args }: SubstituteRequest,
  conventions: Conventions,
): SubstituteReply {
  const grid = (index: number): Grid =>
    ourGrid(args[index], conventions) as Grid;
  switch (name) {
    case "create_grid": {
      // Marks must repeat, so a fixed jumble takes the place of a random grid.
      const [size, density] = [checkedSize(args[0], args[1]), Number(args[2])];
      return {
        value: ownGrid(
          density === 0 || density === 1
            ? create_grid(...size, density)
            : soup(...size, 9),
          conventions,
        ),
      };
    }
    case "count_neighbors": {
      const cells = grid(0);
      const value = count_neighbors(
        cells,
        Number(args[1]) | 0,
        Number(args[2]) | 0,
      );
      // A generation starts at the corner, and then asks about every other cell of the same grid.
      const starting = args[1] === 0 && args[2] === 0;
      return {
        value,
        table: starting
          ? cells.map((row, r) =>
              row.map((_, c) => count_neighbors(cells, r, c)),
            )
          : undefined,
      };
    }
    case "next_state":
      return {
        value: ownState(
          next_state(ourState(args[0], conventions), Number(args[1])),
          conventions,
        ),
        pure: true,
      };
    case "next_generation": {
      const value = ownGrid(next_generation(grid(0)), conventions);
      return { value, board: conventions.changesGrid ? value : undefined };
    }
    default: {
      const shapes: Shape[] = [];
      draw_grid(
        { clear() {}, oval: (...oval) => shapes.push(["oval", ...oval]) },
        grid(1),
      );
      return { shapes, update: conventions.updatesCanvas };
    }
  }
}
