import { work } from "#lib/notebook/browser/work.ts";

for (const button of document.querySelectorAll<HTMLElement>(".load-mistake")) {
  button.addEventListener("click", () => {
    const cells = [...document.querySelectorAll<HTMLElement>(".cell")];
    const showing = cells.findIndex((cell) => !cell.closest("[hidden]"));
    const [key, code, stub] = JSON.parse(button.dataset.code ?? "")[showing];
    work.replace(key, code, stub);
    cells[showing].scrollIntoView();
    cells[showing].focus({ preventScroll: true });
  });
}
