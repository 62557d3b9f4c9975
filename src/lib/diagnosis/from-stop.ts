/** What Python itself can tell of a part that does not parse, or of a call that did not return. */

import { explainStop } from "../judge/explain-stop.ts";
import type { Diagnosis } from "../judge/judgement.ts";
import type { Stop } from "../runtime/program.ts";

export interface Lead {
  diagnosis: Diagnosis;
  /** The fault is on that line. Otherwise the line only shows a fault that may be elsewhere. */
  certain: boolean;
}

export function leadFrom(stop: Stop): Lead | undefined {
  const { reason, type = "", line, code, cell, file } = stop;
  if (reason !== "error" || !line) return undefined;
  return {
    diagnosis: { line, code, cell, file, message: explainStop(stop) },
    certain: /^(Syntax|Indentation|Tab|Name|UnboundLocal)Error$/.test(type),
  };
}
