import { readFileSync } from "node:fs";
import { lessonPath } from "../../assignments.ts";
import { escapeHtml } from "../../pictures/escape.ts";
import type { Run } from "./run.ts";

const STYLE = [
  "../../pictures/palette.css",
  "../../pictures/pictures.css",
  "./report.css",
]
  .map((file) => readFileSync(new URL(file, import.meta.url), "utf8"))
  .join("");

export function lessonUrl({ site, assignment }: Run, name: string): string {
  return site.replace(/\/?$/, "/") + lessonPath(assignment, name);
}

/** A whole document that loads nothing and runs nothing. */
export function page(
  title: string,
  body: string,
  { rubric, version }: Run,
): string {
  return `<!doctype html>
<html lang="en" data-theme="light">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeHtml(title)}</h1>
${body}
</main>
<footer>Marked by Cells &amp; Crosses ${escapeHtml(version)} with the rubric “${escapeHtml(rubric.name)}”. ${escapeHtml(rubric.disclaimer)}</footer>
</html>
`;
}
