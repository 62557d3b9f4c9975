/** Slow is not wrong: what a generation and a picture may use. */

/** A third of a second on CPython, at the 60 million steps a second of its tightest loops. */
export const A_GENERATION = { steps: 20_000_000 };

/** The steps are for each new picture, which may come after two generations. */
export const WATCHING = { frames: 4, steps: 2 * A_GENERATION.steps };
