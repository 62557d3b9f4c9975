import {
  ALIVE,
  type Canvas,
  CELL_SIZE,
  type Grid,
} from "#lib/engines/cell-simulation/index.ts";

export function draw_grid(canvas: Canvas, grid: Grid): void {
  canvas.clear();
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      // Wrong: x goes across, so it comes from the column.
      const x = row * CELL_SIZE;
      // Wrong: y goes down, so it comes from the row.
      const y = col * CELL_SIZE;
      const colour = grid[row][col] === ALIVE ? "yellow" : "black";
      canvas.oval(x, y, x + CELL_SIZE, y + CELL_SIZE, colour);
    }
  }
}
