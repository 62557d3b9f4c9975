let current: AbortController | undefined;

/** A page runs one piece of the student's code at a time, so starting any stops the one before. */
export function takeTurn(): AbortController {
  current?.abort(new Error("Stopped, because other code was run."));
  current = new AbortController();
  return current;
}

/** Stops whatever is running, whether a cell or a sketch started it. */
export function stopTurn(): void {
  current?.abort(new Error("Stopped."));
}
