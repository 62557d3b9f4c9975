/** Replaces a folder's reports, all or none, and loses nothing that was typed in one. */

import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Reports } from "../lib/marking/reports/index.ts";
import type { StoredClass } from "../lib/marking/stored.ts";
import { sha256 } from "./hashes.ts";

export type ReportHashes = StoredClass["reports"];

export interface KeptAside {
  folder: string;
  names: string[];
}

type Move = [from: string, to: string];

function unusedFolderIn(parent: string): string {
  let number = 1;
  while (existsSync(join(parent, `${number}`))) number++;
  return join(parent, `${number}`);
}

/** If a move or `finish` fails, every move is undone. */
function moveAll(moves: Move[], finish: () => void): void {
  const done: Move[] = [];
  try {
    for (const [from, to] of moves) {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      done.push([from, to]);
    }
    finish();
  } catch (error) {
    for (const [from, to] of done.reverse()) renameSync(to, from);
    throw error;
  }
}

/**
 * `earlier` is what the last run wrote, and `record` notes what this one has. Nothing here
 * awaits, so an interrupt is handled before it or after it.
 */
export function replaceReports(
  out: string,
  reports: Reports,
  earlier: ReportHashes,
  record: (written: ReportHashes) => void,
): KeptAside {
  const drafts = join(out, ".drafts");
  const aside: KeptAside = {
    folder: unusedFolderIn(join(out, "kept-aside")),
    names: [],
  };
  const written = Object.fromEntries(
    [...reports].map(([name, contents]) => [name, sha256(contents)]),
  );
  const moves: Move[] = [];
  try {
    mkdirSync(drafts, { recursive: true });
    for (const name of Object.keys({ ...written, ...earlier })) {
      const [file, contents] = [join(out, name), reports.get(name)];
      const found = existsSync(file) ? sha256(readFileSync(file)) : undefined;
      if (found === written[name]) continue;
      if (found && found === earlier[name]) {
        moves.push([file, join(drafts, `${moves.length}`)]);
      } else if (found) {
        moves.push([file, join(aside.folder, name)]);
        aside.names.push(name);
      }
      if (contents === undefined) continue;
      const draft = join(drafts, `${moves.length}`);
      writeFileSync(draft, contents);
      moves.push([draft, file]);
    }
    moveAll(moves, () => record(written));
    return aside;
  } catch (error) {
    throw new Error(
      `The reports in ${out} could not be replaced, so all are as they were. Close any that is open in another program, and mark again. (${(error as Error).message})`,
    );
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}
