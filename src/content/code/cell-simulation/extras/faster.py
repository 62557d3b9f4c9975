"""Two faster ways to get the grids that next_generation gives."""

WORD = 2 ** 32 - 1  # Python's integers have no size limit, so we cut them to 32 bits.


def advance_flat(grid, generations):
    """The same rules on one flat list, with a dead border round the grid."""
    cols = len(grid[0])
    width = cols + 2
    cells = [0] * ((len(grid) + 2) * width)
    following = list(cells)
    starts = [(row + 1) * width + 1 for row in range(len(grid))]
    for row, start in enumerate(starts):
        cells[start:start + cols] = grid[row]

    for turn in range(generations):
        for start in starts:
            for i in range(start, start + cols):
                up = i - width
                down = i + width
                count = cells[up - 1] + cells[up] + cells[up + 1]
                count += cells[i - 1] + cells[i + 1]
                count += cells[down - 1] + cells[down] + cells[down + 1]
                following[i] = int(count == 3 or (count == 2 and cells[i] == 1))
        cells, following = following, cells
    return [cells[start:start + cols] for start in starts]


def pack(grid, width):
    """Put 32 cells in each word. Empty words go between the rows and round them."""
    words = [0] * ((len(grid) + 2) * width)
    for row in range(len(grid)):
        cells = grid[row]
        for col in range(len(cells)):
            words[(row + 1) * width + col // 32] |= cells[col] << (col % 32)
    return words


def sweep(words, following, column, width, inside):
    """Go down one column of words, and write their next generation."""
    ones_above = twos_above = ones_here = twos_here = here = 0
    end = len(words) - 1
    for i in range(width + column, end, width):
        below = words[i]
        left = (below << 1 | words[i - 1] >> 31) & WORD
        right = (below >> 1 | words[i + 1] << 31) & WORD
        sides = left ^ right
        ones = sides ^ below
        twos = (left & right) | (sides & below)

        odd = ones_above ^ ones ^ ones_here
        carry = (ones_above & ones) | ((ones_above ^ ones) & ones_here)
        pair = twos_above ^ twos ^ twos_here
        quad = (twos_above & twos) | ((twos_above ^ twos) & twos_here)
        two = pair ^ carry
        four = quad ^ (pair & carry)

        three_or_four = (two ^ four) & (odd ^ four)
        following[i - width] = three_or_four & (odd | here) & inside

        ones_above = ones_here
        twos_above = twos_here
        ones_here = ones
        twos_here = twos
        here = below


def advance(grid, generations):
    """Return what next_generation would, after this many calls."""
    cols = len(grid[0])
    width = (cols + 31) // 32 + 1
    words = pack(grid, width)
    following = [0] * len(words)
    # A row of live cells marks the real bits, so that none is born past the edge.
    inside = pack([[1] * cols], width)[width:]

    for turn in range(generations):
        for column in range(width - 1):
            sweep(words, following, column, width, inside[column])
        words, following = following, words
    return [[words[(row + 1) * width + col // 32] >> (col % 32) & 1
             for col in range(cols)] for row in range(len(grid))]
