import { loadAssignments } from "#lib/assignments/index.ts";
import { substitutesOf } from "#lib/judge/assignment.ts";
import { serve } from "#lib/runtime/browser/serve.ts";
import { runTypeScript } from "#lib/runtime/typescript/run.ts";

serve(
  Promise.resolve({ canWait: true, run: runTypeScript }),
  substitutesOf(...(await loadAssignments())),
);
