import { loadAssignments } from "../../assignments/index.ts";
import { substitutesOf } from "../../judge/assignment.ts";
import { serve } from "../../runtime/browser/serve.ts";
import { runTypeScript } from "../../runtime/typescript/run.ts";

serve(
  Promise.resolve({ canWait: true, run: runTypeScript }),
  substitutesOf(...(await loadAssignments())),
);
