import { loadAssignments } from "#lib/assignments/index.ts";
import { substitutesOf } from "#lib/judge/assignment.ts";
import { startPython } from "#lib/runtime/browser/python.ts";
import { serve } from "#lib/runtime/browser/serve.ts";
import { siteUrl } from "../site/url.ts";

const python = startPython(new URL(siteUrl("pyodide/"), location.href));
serve(python, substitutesOf(...(await loadAssignments())));
