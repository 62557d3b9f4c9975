import { lessonPath } from "#lib/lesson-path.ts";
import { work } from "#lib/notebook/browser/work.ts";

function tickPassedLessons(): void {
  const passed = Object.entries(work.all().readable)
    .filter(([, saved]) => saved.passed)
    .map(([key]) => key.split("/"))
    .map(([chapter, name]) => `/${lessonPath(chapter, name)}`);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    ".sidebar-content a",
  )) {
    link.classList.toggle(
      "passed",
      passed.some((path) => link.pathname.endsWith(path)),
    );
  }
}

tickPassedLessons();
work.subscribe(tickPassedLessons);
