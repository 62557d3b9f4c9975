"""Two faster ways to get the grids that next_generation gives."""

WORD = 0xFFFFFFFF  # Python's integers have no size limit, so we cut them to 32 bits.


def advance_flat(grid, generations):
    """The same rules on one flat list, with a dead border round the grid."""
    cols = len(grid[0])
    width = cols + 2
    cells = [0] * ((len(grid) + 2) * width)
    following = list(cells)
    starts = [(row + 1) * width + 1 for row in range(len(grid))]
    for row, start in enumerate(starts):
        cells[start:start + cols] = grid[row]

    for _ in range(generations):
        for start in starts:
            for i in range(start, start + cols):
                up, down = i - width, i + width
                count = cells[up - 1] + cells[up] + cells[up + 1]
                count += cells[i - 1] + cells[i + 1]
                count += cells[down - 1] + cells[down] + cells[down + 1]
                following[i] = int(count == 3 or count == 2 and cells[i] == 1)
        cells, following = following, cells
    return [cells[start:start + cols] for start in starts]


def pack(grid, width):
    """Put 32 cells in each word. Empty words go between the rows and round them."""
    words = [0] * ((len(grid) + 2) * width)
    for row, cells in enumerate(grid):
        for col, cell in enumerate(cells):
            words[(row + 1) * width + col // 32] |= cell << (col % 32)
    return words


def add_across(words, ones, twos):
    """For every cell at once, add it to its left and right neighbours."""
    for i in range(1, len(words) - 1):
        own = words[i]
        left = (own << 1 | words[i - 1] >> 31) & WORD
        right = (own >> 1 | words[i + 1] << 31) & WORD
        ones[i] = left ^ own ^ right
        twos[i] = (left & right) | (own & (left ^ right))


def add_down(words, ones, twos, inside, width):
    """Add three rows of those sums, and apply the rules to the total."""
    for i in range(width, len(words) - width):
        a, b, c = ones[i - width], ones[i], ones[i + width]
        odd = a ^ b ^ c
        carry = (a & c) | (b & (a ^ c))

        x, y, z = twos[i - width], twos[i], twos[i + width]
        two = x ^ y ^ z
        four = (x & z) | (y & (x ^ z))

        is_three = odd & (two ^ carry) & ~four
        is_four = ~odd & ~(two ^ carry) & (four ^ (two & carry))
        words[i] = (is_three | (is_four & words[i])) & inside[i]


def advance(grid, generations):
    """Return what next_generation would, after this many calls."""
    cols = len(grid[0])
    width = (cols + 31) // 32 + 1
    words = pack(grid, width)
    # Without this mask, cells would be born beyond the edge.
    inside = pack([[1] * cols] * len(grid), width)
    ones, twos = [0] * len(words), [0] * len(words)

    for _ in range(generations):
        add_across(words, ones, twos)
        add_down(words, ones, twos, inside, width)
    return [[words[(row + 1) * width + col // 32] >> (col % 32) & 1
             for col in range(cols)] for row in range(len(grid))]
