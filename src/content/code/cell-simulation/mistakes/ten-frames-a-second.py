import tkinter

from cell_simulation import (
    BACKGROUND, COLS, DENSITY, HEIGHT, ROWS, WIDTH, create_grid, draw_grid,
    next_generation,
)


def main():
    window = tkinter.Tk()
    window.title("Cell simulation")
    canvas = tkinter.Canvas(window, width=WIDTH, height=HEIGHT,
                            background=BACKGROUND, highlightthickness=0)
    canvas.pack()

    def show(grid):
        draw_grid(canvas, grid)
        # Wrong: 100 milliseconds is a tenth of a second.
        window.after(100, show, next_generation(grid))

    show(create_grid(ROWS, COLS, DENSITY))
    window.mainloop()
