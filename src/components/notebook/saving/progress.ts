/** Fills in each Progress.astro. The built page is right for a visitor with no work, who loads nothing more. */

import {
  chosenLanguage,
  onLanguageChange,
} from "#lib/notebook/browser/language.ts";
import { work } from "#lib/notebook/browser/work.ts";

async function showProgress(): Promise<void> {
  if (Object.keys(work.all().readable).length === 0) return;
  const { allTicks, carryOnAt } = await import(
    "#lib/notebook/browser/all-ticks.ts"
  );
  const chapters = allTicks(chosenLanguage());
  for (const panel of document.querySelectorAll<HTMLElement>(".progress")) {
    const ticks = chapters.get(panel.dataset.chapter ?? "") ?? [];
    const cells = [
      ...panel.querySelectorAll<HTMLElement>("[data-cell]"),
    ].flatMap((mark) =>
      ticks
        .filter(({ cell }) => cell === mark.dataset.cell)
        .map((tick) => ({ ...tick, mark })),
    );
    for (const { mark, standing } of cells)
      mark.dataset.standing = standing === "check again" ? "started" : standing;
    for (const total of panel.querySelectorAll<HTMLElement>("[data-total]"))
      total.textContent = String(
        cells.filter(
          ({ mark }) => mark.dataset.standing === total.dataset.total,
        ).length,
      );

    const next = carryOnAt(cells);
    const begun = cells.some(({ standing }) => standing !== "not started");
    const link = panel.querySelector("a") as HTMLAnchorElement;
    link.href = (next?.mark ?? panel).dataset.href ?? "";
    link.textContent = next
      ? `${begun ? "Carry on" : "Start"} with ${next.cell}`
      : "Run your whole program";
  }
}

showProgress();
work.subscribe(showProgress);
onLanguageChange(showProgress);
