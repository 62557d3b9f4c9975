/** Each line of input lists the parent's children. The system closes the input when the parent ends. */

import { createInterface } from "node:readline";

let children: number[] = [];
for await (const line of createInterface({ input: process.stdin }))
  children = JSON.parse(line);

for (const pid of children) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // An idle child sees its pipe close, and may have gone first.
  }
}
