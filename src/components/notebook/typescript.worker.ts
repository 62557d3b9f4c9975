import { substitutesFor } from "#lib/checks/index.ts";
import { serve } from "#lib/runtime/browser/serve.ts";
import { runTypeScript } from "#lib/runtime/typescript/run.ts";

serve(Promise.resolve({ canWait: true, run: runTypeScript }), substitutesFor);
