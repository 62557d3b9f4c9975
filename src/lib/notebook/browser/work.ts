import { Work } from "../work.ts";

export const work = new Work(() => localStorage);

if (!import.meta.env.SSR) {
  // Another tab has saved, or this page is back from the browser's memory.
  addEventListener("storage", () => work.changed());
  addEventListener("pageshow", () => work.changed());
  addEventListener("beforeunload", (event) => {
    if (work.hasUnsaved) event.preventDefault();
  });
}
