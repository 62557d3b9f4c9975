// For node --import. Students' code runs only in child processes, so a run that survives this ran none.

import { subscribe } from "node:diagnostics_channel";

subscribe("child_process", () => process.exit(1));
