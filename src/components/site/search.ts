/** Opens and closes Search.astro's dialog. */

import { siteUrl } from "#lib/site-url.ts";

const button = document.querySelector(".open-search") as HTMLButtonElement;
const dialog = document.querySelector("dialog.search") as HTMLDialogElement;
const status = dialog.querySelector('[role="status"]') as HTMLElement;
let loading: Promise<void> | undefined;

async function loadBox(): Promise<void> {
  status.textContent = "Loading…";
  try {
    const { showSearchBox } = await import("./search-box.ts");
    showSearchBox(".search-box", siteUrl(""));
    status.textContent = "";
  } catch {
    status.textContent =
      "Search could not be loaded. Reload the page to try again.";
  }
}

async function open(): Promise<void> {
  dialog.showModal();
  // Or a space that is typed while the box loads would press Cancel.
  dialog.focus();
  // The index is made only by a build.
  if (import.meta.env.DEV) return;
  loading ??= loadBox();
  await loading;
  dialog.querySelector("input")?.focus();
}

function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

button.addEventListener("click", open);
button.disabled = false;
dialog.addEventListener("click", (event) => {
  // A result on this very page would otherwise stay behind the dialog.
  if (isOutside(event) || (event.target as Element).closest("a"))
    dialog.close();
});
addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (dialog.open) dialog.close();
  else open();
});
