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
  ourGrid,
  ourState,
  ownGrid,
  ownState,
  type Style,
  soup,
} from "./style.ts";

/** Our functions, in the submission's own two integers. */
export function lend(
  { name, args }: SubstituteRequest,
  style: Style,
): SubstituteReply {
  const grid = (index: number): Grid => ourGrid(args[index], style) as Grid;
  switch (name) {
    case "create_grid": {
      // Marks must repeat, so a fixed jumble stands in for a random grid.
      const [size, density] = [checkedSize(args[0], args[1]), Number(args[2])];
      return {
        value: ownGrid(
          density % 1 === 0 ? create_grid(...size, density) : soup(...size, 9),
          style,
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
          next_state(ourState(args[0], style), Number(args[1])),
          style,
        ),
        pure: true,
      };
    case "next_generation":
      return { value: ownGrid(next_generation(grid(0)), style) };
    default: {
      const shapes: Shape[] = [];
      draw_grid(
        { clear() {}, oval: (...oval) => shapes.push(["oval", ...oval]) },
        grid(1),
      );
      return { shapes };
    }
  }
}
