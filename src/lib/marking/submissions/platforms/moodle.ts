import { type Platform, renamed } from "./platform.ts";

/** The number is a participant's or a group's. The group of those who are in no group has none. */
const NAME = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*)$/s;

export const moodle: Platform = {
  name: "Moodle",
  matches: (name) => NAME.test(name),
  uploads: async (listing) =>
    [...listing].map(([listedAs, entries]) => {
      const [, name, id = name, original] = listedAs.match(NAME) ?? [];
      const isFolder = entries[0].path.length > 1;
      return {
        listedAs,
        id,
        name,
        entries: renamed(entries, original || (isFolder ? "" : listedAs)),
      };
    }),
};
