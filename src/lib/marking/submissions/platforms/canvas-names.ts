/** Canvas's `<name>[_LATE]_<user>_<attachment>_<original>`, where the name and the original may hold numbers too. */

import { type Clues, namesNobody } from "../clues.ts";

export interface Reading {
  listedAs: string;
  /** Anonymous marking leaves it out. */
  name?: string;
  late: boolean;
  id: string;
  /** Text or a link that was typed in has none. */
  attachment?: string;
  original: string;
}

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)$/s;
const NUMBERS = /(?=_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html)$))/gis;

/** Attachments are numbered as they arrive, so those of one assignment are close. */
const NEAR = 1.5;

export function readingsOf(listedAs: string): Reading[] {
  const anonymous = listedAs.match(ANONYMOUS);
  if (anonymous) {
    const [, late, id, attachment, original] = anonymous;
    return [{ listedAs, late: Boolean(late), id, attachment, original }];
  }
  const readings = [...listedAs.matchAll(NUMBERS)].map(
    ({ index, 1: id, 2: attachment, 3: file, 4: typedIn }) => {
      const start = listedAs.slice(0, index);
      const name = start.replace(/_LATE$/i, "");
      return {
        listedAs,
        name,
        late: name !== start,
        id,
        attachment,
        original: file ?? typedIn,
      };
    },
  );
  const late = readings.find(({ late }) => late);
  return late ? [late] : readings;
}

/** For each name, its likeliest readings. More than one is left where nothing tells them apart. */
export function likeliestReadings(names: string[], clues: Clues): Reading[][] {
  const all = names.map(readingsOf);
  const clear = all.filter(({ length }) => length === 1).flat();
  const uses = Map.groupBy(all.flat(), ({ attachment }) => attachment);
  const signs: ((reading: Reading) => boolean)[] = [
    // The 3 of "lab_3" belongs to the name.
    ({ name = "", id }) =>
      id.length > 3 || /\d/.test(name) || !namesNobody(name, clues),
    ({ id }) => clues.isEnrolled(id),
    ({ attachment }) => !attachment || uses.get(attachment)?.length === 1,
    ({ attachment }) =>
      clear.some((other) => {
        const ratio = Number(attachment) / Number(other.attachment);
        return ratio < NEAR && 1 / ratio < NEAR;
      }),
    ({ id, attachment = "" }) =>
      id.length > 1 && !/^(\d\d?|0\d+)$/.test(attachment),
  ];
  return all.map((readings) =>
    signs.reduce((left, sign) => {
      const better = left.length > 1 ? left.filter(sign) : left;
      return better.length > 0 ? better : left;
    }, readings),
  );
}
