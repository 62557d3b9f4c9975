import { constants } from "node:os";
import { Command } from "commander";
import { markCommand } from "./mark.ts";
import { serveCommand } from "./serve.ts";
import { asText } from "./terminal.ts";
import { VERSION } from "./version.ts";

// Exiting, unlike dying of the signal, ends the guarded children and waits for a write to finish.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

// `npm run` moves to the project's folder, but paths are typed from where the user was.
if (process.env.npm_lifecycle_event === "mark" && process.env.INIT_CWD)
  process.chdir(process.env.INIT_CWD);

try {
  await new Command("cells-and-crosses")
    .description("A course on three classic assignments, and its answer key.")
    .version(VERSION)
    .addCommand(serveCommand)
    .addCommand(markCommand)
    .parseAsync();
} catch (error) {
  console.error(asText(`error: ${(error as Error).message}`));
  process.exit(1);
}
