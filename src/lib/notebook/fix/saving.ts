/** Each way in which the saved program changes. */

import type { Work } from "../work.ts";
import {
  PROJECT_KEY,
  type Project,
  projectFrom,
  withFiles,
} from "./project.ts";
import { type Sheet, sheetsOf, withSheet } from "./sheets.ts";

export function savedProject(work?: Work): Project | undefined {
  return projectFrom(work?.get(PROJECT_KEY)?.code);
}

/** The program that Undo would bring back. */
export function earlierProject(work?: Work): Project | undefined {
  return projectFrom(work?.get(PROJECT_KEY)?.earlier.findLast(projectFrom));
}

export function undoProject(work: Work): void {
  if (!earlierProject(work)) return;
  // An import that was undone leaves an empty text among the programs.
  do work.undo(PROJECT_KEY);
  while (!savedProject(work));
}

/** A change that needs no Undo of its own. */
export function updateProject(work: Work, project: Project): void {
  const before = work.get(PROJECT_KEY)?.code ?? "";
  work.edit(PROJECT_KEY, JSON.stringify(project), before);
}

/** What was there is kept for Undo. */
export function replaceProject(work: Work, project: Project): void {
  work.replace(PROJECT_KEY, JSON.stringify(project), "");
}

/** An edit of a sheet that held `before`, in the program on show. Whatever another tab has saved since is kept. */
export function editSheet(
  work: Work,
  shown: Project,
  path: string,
  sheet: Sheet,
  before: string,
): void {
  const saved = savedProject(work);
  const isCurrent = saved?.files.some(
    (file) =>
      file.path === path &&
      sheetsOf(file).some(
        ({ cell, code }) => cell === sheet.cell && code === before,
      ),
  );
  const project = saved && isCurrent ? saved : shown;
  const edited = withFiles(
    project,
    project.files
      .filter((file) => file.path === path)
      .map((file) => withSheet(file, sheet)),
  );
  if (isCurrent) updateProject(work, edited);
  else work.edit(PROJECT_KEY, JSON.stringify(edited), "");
}
