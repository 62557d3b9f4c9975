/** The course as the page's frame shows it, read from the `sidebar` in astro.config.mjs. */

import type { StarlightRouteData } from "@astrojs/starlight/route-data";

type Entry = StarlightRouteData["sidebar"][number];
type Page = Extract<Entry, { type: "link" }>;

export interface Part {
  title: string;
  /** A chapter's number. Only a chapter's pages are numbered, from 0 for its assignment. */
  chapter?: string;
  pages: Page[];
}

function pagesIn(entry: Entry): Page[] {
  return entry.type === "link" ? [entry] : entry.entries.flatMap(pagesIn);
}

export function partsOf({ sidebar }: StarlightRouteData): Part[] {
  return sidebar.map((entry) => {
    const [, chapter, title = entry.label] =
      entry.label.match(/^(\d+)\. (.+)/) ?? [];
    return { title, chapter, pages: pagesIn(entry) };
  });
}

export function currentPart(route: StarlightRouteData): Part | undefined {
  return partsOf(route).find(({ pages }) =>
    pages.some((page) => page.isCurrent),
  );
}
