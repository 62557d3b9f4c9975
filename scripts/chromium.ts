import { execSync } from "node:child_process";

export function chromiumPath(): string {
  return (
    process.env.CHROMIUM ??
    execSync("command -v chromium", { encoding: "utf8" }).trim()
  );
}
