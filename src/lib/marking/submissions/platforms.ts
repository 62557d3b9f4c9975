/** How Canvas, Moodle and Blackboard name what is in a bulk download. */

import type { Entry } from "./entries.ts";
import type { PlatformName } from "./student.ts";

/** An entry, and what its name says. */
interface Upload {
  entry: Entry;
  id: string;
  name?: string;
  late?: boolean;
  /** The student's own name for the file, or for the folder that it is in. "" if there is none. */
  original: string;
  /** Later uploads have later values. */
  attempt?: string;
}

interface Platform {
  name: PlatformName;
  parse(name: string): Omit<Upload, "entry"> | undefined;
  /** Settles what one name cannot, and drops what has been replaced. */
  refine?(uploads: Upload[]): Promise<Upload[]>;
}

function latestIn(
  uploads: Upload[],
  group: (upload: Upload) => string,
): Upload[] {
  return [...Map.groupBy(uploads, group).values()].flatMap((same) => {
    const latest = same
      .map(({ attempt = "" }) => attempt)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .at(-1);
    return same.filter(({ attempt = "" }) => attempt === latest);
  });
}

const moodle: Platform = {
  name: "Moodle",
  parse(text) {
    const [, name, id, original] =
      text.match(/^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s) ?? [];
    return id ? { id, name, original } : undefined;
  },
};

const RESUBMITTED = /-\d+(?=\.[^.]*$|$)/;

const canvas: Platform = {
  name: "Canvas",
  parse(text) {
    const anonymous = text.match(/^(LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)$/s);
    if (anonymous)
      return {
        late: Boolean(anonymous[1]),
        id: anonymous[2],
        attempt: anonymous[3],
        original: anonymous[4],
      };
    const [, name, late, id, attempt, file, typedIn] =
      text.match(
        /^(.*?)(_LATE)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is,
      ) ?? [];
    return id
      ? { id, name, late: Boolean(late), attempt, original: file ?? typedIn }
      : undefined;
  },
  refine: async (uploads) =>
    latestIn(
      uploads,
      ({ id, original }) => `${id}/${original.replace(RESUBMITTED, "")}`,
    ),
};

const MAX_RECEIPT_BYTES = 100_000;

async function receiptOf({
  entry,
  original,
}: Upload): Promise<{ name: string; username: string } | undefined> {
  if (original !== "" || entry.size > MAX_RECEIPT_BYTES) return undefined;
  const text = new TextDecoder().decode(
    await entry.read().catch(() => undefined),
  );
  const [, name, username] =
    text.match(/^Name: (.*) \(([^()\r\n]+)\)\s*$/m) ?? [];
  return username ? { name, username } : undefined;
}

/** The start, up to an underscore, that all of these share. */
function sharedStart(texts: string[]): string {
  const starts = [...texts[0].matchAll(/_/g)].map(({ index }) =>
    texts[0].slice(0, index + 1),
  );
  return (
    starts.findLast((start) => texts.every((text) => text.startsWith(start))) ??
    ""
  );
}

const blackboard: Platform = {
  name: "Blackboard",
  parse(text) {
    const [, id, attempt, original = ""] =
      text.match(/^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s) ??
      [];
    return id ? { id, attempt, original } : undefined;
  },
  // So far `id` is "<assignment>_<username>", and either may hold underscores.
  async refine(all) {
    const students = Map.groupBy(all, ({ id }) => id);
    const assignment = sharedStart([...students.keys()]);
    const uploads: Upload[] = [];
    for (const [both, own] of students) {
      const receipt = (await Promise.all(own.map(receiptOf))).find(
        (found) => found && both.endsWith(`_${found.username}`),
      );
      const id =
        receipt?.username ??
        both.slice(assignment.length || both.lastIndexOf("_") + 1);
      uploads.push(
        ...own.map((upload) => ({ ...upload, id, name: receipt?.name })),
      );
    }
    return latestIn(uploads, ({ id }) => id);
  },
};

export interface Download {
  platform: PlatformName;
  uploads: Upload[];
  /** Entries that are not named in the platform's way. */
  others: Entry[];
}

/** The download that these entries are, if most of their first names follow one platform's pattern. */
export async function asDownload(
  entries: Entry[],
): Promise<Download | undefined> {
  const names = [...new Set(entries.map(({ path }) => path[0]))];
  const platform = [moodle, blackboard, canvas].find(
    ({ parse }) => 2 * names.filter(parse).length >= names.length,
  );
  if (!platform) return undefined;
  const uploads = entries.flatMap((entry) => {
    const parsed = platform.parse(entry.path[0]);
    return parsed ? [{ ...parsed, entry }] : [];
  });
  // Names such as "first_2031_01_life.py" and "second_2031_01_life.py" only look like Canvas's.
  if (
    new Set(uploads.map(({ id }) => id)).size <
    new Set(uploads.map(({ id, name }) => `${id}/${name}`)).size
  )
    return undefined;
  return {
    platform: platform.name,
    uploads: (await platform.refine?.(uploads)) ?? uploads,
    others: entries.filter((entry) => !platform.parse(entry.path[0])),
  };
}
