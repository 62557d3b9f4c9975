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
  const cells = [...ticked].flatMap(([chapter, ticks]) =>
    ticks.map(({ lesson, standing }) => ({
      path: lessonPath(chapter, lesson),
      standing,
    })),
  );
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    ".sidebar-content a",
  )) {
    const cell = cells.find(({ path }) => link.pathname.endsWith(`/${path}`));
    for (const standing of ["passed", "helped"])
      link.classList.toggle(standing, cell?.standing === standing);
  }
}

tickPassedLessons();
work.subscribe(tickPassedLessons);
onLanguageChange(tickPassedLessons);
