import type { Assignment } from "../../judge/assignment.ts";
import { LIMITS } from "../../runtime/limits.ts";
import type { Source } from "../../runtime/program.ts";
import { unpacked } from "./archives.ts";
import { type Entry, nameOf } from "./entries.ts";

export const MAX_PYTHON_FILES = 40;

/** The file to mark, if there is one, and anything about the choice that a person must check. */
export interface Module {
  source?: Source;
  file?: string;
  sha256?: string;
  doubts: string[];
}

interface Candidate {
  entry: Entry;
  text: string;
  sha256: string;
  defines: number;
}

export function mayHoldPython(entry: Entry): boolean {
  return /\.(pyw?(\.txt)?|zip)$/i.test(nameOf(entry));
}

export function functionsDefinedIn(
  text: string,
  { functions }: Assignment,
): string[] {
  const defined = [...text.matchAll(/^def\s+(\w+)/gm)].map(([, name]) => name);
  return functions
    .map(({ name }) => name)
    .filter((name) =>
      defined.some((one) => one.toLowerCase() === name.toLowerCase()),
    );
}

async function sha256Of(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as BufferSource);
  return new Uint8Array(digest).toHex();
}

async function candidate(entry: Entry, checks: Assignment): Promise<Candidate> {
  if (entry.size > LIMITS.sourceBytes)
    throw new Error(
      `it is larger than the limit of ${LIMITS.sourceBytes / 1000} kB`,
    );
  const bytes = await entry.read();
  const text = new TextDecoder().decode(bytes);
  return {
    entry,
    text,
    defines: functionsDefinedIn(text, checks).length,
    sha256: await sha256Of(bytes),
  };
}

/** The module is the Python file that defines most of the rubric's functions, whatever its name. */
export async function findModule(
  handedIn: Entry[],
  checks: Assignment,
): Promise<Module> {
  const entries = (await unpacked(handedIn)).filter(nameOf);
  // A zip that is still here could not be opened, and reading it says why.
  const python = entries.filter(mayHoldPython);
  if (python.length > MAX_PYTHON_FILES)
    return {
      doubts: [
        `There are ${python.length} Python files, and the limit is ${MAX_PYTHON_FILES}.`,
      ],
    };

  const candidates: Candidate[] = [];
  const unread: string[] = [];
  for (const entry of python) {
    await candidate(entry, checks).then(
      (found) => candidates.push(found),
      (error: Error) =>
        unread.push(`${entry.path.join("/")} was not read: ${error.message}.`),
    );
  }
  const isGiven = ({ entry }: Candidate): number =>
    Number(checks.givenFiles.includes(entry.ownName ?? nameOf(entry)));
  const [best, ...others] = candidates.toSorted(
    (a, b) =>
      b.defines - a.defines ||
      isGiven(a) - isGiven(b) ||
      b.text.length - a.text.length,
  );
  if (!best) {
    const found = entries.slice(0, 5).map(nameOf).join(", ");
    return {
      doubts: unread.length
        ? unread
        : [`No Python file was handed in${found && `, only: ${found}`}.`],
    };
  }

  const file = best.entry.path.join("/");
  const rivals = others.filter(
    ({ defines, sha256 }) =>
      defines > 0 && defines === best.defines && sha256 !== best.sha256,
  );
  const names = rivals.map(({ entry }) => entry.path.join("/")).join(", ");
  const siblings = Object.fromEntries([
    // A renamed file can be imported by its own name too, unless another file has that.
    ...candidates.flatMap(({ entry, text }) =>
      entry.ownName && entry !== best.entry ? [[entry.ownName, text]] : [],
    ),
    ...others.map(({ entry, text }) => [nameOf(entry), text]),
  ]);
  const name = nameOf(best.entry);
  return {
    source: {
      name,
      text: best.text,
      siblings,
      allowPython2: checks.allowPython2,
    },
    file,
    sha256: best.sha256,
    doubts: [
      ...unread,
      ...(rivals.length
        ? [
            `More than one file could be the answer. The longest, ${file}, was marked, and not ${names}.`,
          ]
        : []),
    ],
  };
}
