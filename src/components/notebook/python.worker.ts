import { substitutesFor } from "#lib/checks/index.ts";
import { startPython } from "#lib/runtime/browser/python.ts";
import { serve } from "#lib/runtime/browser/serve.ts";
import { siteUrl } from "../site/url.ts";

serve(startPython(new URL(siteUrl("pyodide/"), location.href)), substitutesFor);
