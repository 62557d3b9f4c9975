let current: AbortController | undefined;
let background: AbortController | undefined;

/** A page runs one piece of the student's code at a time, so starting any stops the one before. */
export function takeTurn(): AbortController {
  current?.abort(new Error("Stopped, because other code was run."));
  current = new AbortController();
  return current;
}

/** Lets the current turn go on while others come and go. Stop still ends it. */
export function carryOn(): AbortController | undefined {
  background?.abort(new Error("Stopped, because other code was checked."));
  [background, current] = [current, undefined];
  return background;
}

/** Stops whatever is running, whether a cell or a sketch started it. */
export function stopTurn(): void {
  for (const turn of [current, background]) turn?.abort(new Error("Stopped."));
}
