import { manifestOf } from "../../assignments/index.ts";
import { blocksOf, type Language } from "../blocks.ts";
import { type Chapter, splitStarter } from "../chapter.ts";

const FILES = import.meta.glob<string>(
  ["./*/starter/*.{py,ts}", "./*/solution/*.dat"],
  {
    base: "/src/content/code/",
    query: "?raw",
    import: "default",
    eager: true,
  },
);

export function chapterFor(id: string, language: Language): Chapter {
  const { module, allowPython2 } = manifestOf(id);
  const fileName = `${module}.${language === "python" ? "py" : "ts"}`;
  // The TypeScript starter has no driver, so its functions are exactly the cells.
  const cells = blocksOf(FILES[`./${id}/starter/${module}.ts`]).flatMap(
    ({ kind, name = "" }) => (kind === "function" ? [name] : []),
  );
  return {
    id,
    language,
    fileName,
    allowPython2,
    ...splitStarter(FILES[`./${id}/starter/${fileName}`], language, cells),
  };
}

/** The data files that come with the assignment. */
export function givenFiles(id: string): Record<string, string> {
  const folder = `./${id}/solution/`;
  const own = Object.entries(FILES).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(
    own.map(([path, text]) => [path.slice(folder.length), text]),
  );
}

export function cellKey({ id, language }: Chapter, name: string): string {
  return `${id}/${name}/${language}`;
}
