let current: AbortController | undefined;

/** A page runs one piece of the student's code at a time, so starting any stops the one before. */
export function takeTurn(): AbortController {
  current?.abort();
  current = new AbortController();
  return current;
}
