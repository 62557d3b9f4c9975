import type { Recording } from "#lib/demo/moments.ts";
import type { Outcome } from "#lib/demo/outcome.ts";
import type { Code } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";

/** A recorded call, with the code to show beside it. */
export interface Played extends Recording {
  language: Language;
  code: Code;
  outcome: Outcome;
}
