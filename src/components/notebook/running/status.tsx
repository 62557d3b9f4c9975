import type { JSX } from "preact";
import type { Tasks } from "./use-runner.ts";

export function Status({
  tasks: { status, progress, retry },
}: {
  tasks: Tasks;
}): JSX.Element {
  return (
    <div class="controls task-status">
      <span role="status">
        {progress === undefined ? status : "Loading Python, about 6 MB…"}
      </span>
      {progress !== undefined && (
        <progress value={progress} aria-label="Python's download" />
      )}
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}
