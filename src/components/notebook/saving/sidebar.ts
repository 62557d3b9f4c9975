import { lessonPath } from "#lib/lesson-path.ts";
import {
  chosenLanguage,
  onLanguageChange,
} from "#lib/notebook/browser/language.ts";
import { work } from "#lib/notebook/browser/work.ts";

async function tickPassedLessons(): Promise<void> {
  // A visitor with no ticks loads none of the code that weighs them.
  const anyPassed = Object.values(work.all().readable).some(
    ({ passed }) => passed,
  );
  const ticked = anyPassed
    ? (await import("#lib/notebook/browser/all-ticks.ts")).allTicks(
        chosenLanguage(),
      )
    : [];
  const paths = ticked.map(
    ([chapter, name]) => `/${lessonPath(chapter, name)}`,
  );
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    ".sidebar-content a",
  )) {
    link.classList.toggle(
      "passed",
      paths.some((path) => link.pathname.endsWith(path)),
    );
  }
}

tickPassedLessons();
work.subscribe(tickPassedLessons);
onLanguageChange(tickPassedLessons);
