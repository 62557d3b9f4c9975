import tkinter

from cell_simulation import (
    BACKGROUND, COLS, DELAY_MS, DENSITY, HEIGHT, ROWS, WIDTH, create_grid,
    draw_grid, next_generation,
)


def main():
    window = tkinter.Tk()
    window.title("Cell simulation")
    canvas = tkinter.Canvas(window, width=WIDTH, height=HEIGHT,
                            background=BACKGROUND, highlightthickness=0)
    canvas.pack()

    def show(grid):
        draw_grid(canvas, grid)
        # Wrong: the new grid is returned, and then thrown away.
        next_generation(grid)
        # Wrong: this hands the old grid to the next call.
        window.after(DELAY_MS, show, grid)

    show(create_grid(ROWS, COLS, DENSITY))
    window.mainloop()
