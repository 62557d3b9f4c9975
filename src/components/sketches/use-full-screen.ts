import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How much of the screen an enlarged card takes, leaving it room to grow a line. */
const FILL = 0.96;

/** Everything in the page that is neither round the element nor inside it. */
function besides(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children].filter((child) => child !== element);
  return [...siblings, ...besides(parent)];
}

/** Lays the card over the page, as large as fits. Returns the way back. */
function enlarge(card: HTMLElement, leave: () => void): () => void {
  const root = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = card;
  const { top } = card.getBoundingClientRect();
  const fontSize = Number.parseFloat(getComputedStyle(root).fontSize);
  const covered = besides(card).filter((other) => !other.hasAttribute("inert"));

  // Sketches are sized in em and rem, so the root's font size scales all of one.
  function scaleToFit(): void {
    const scale = FILL * Math.min(innerWidth / width, innerHeight / height);
    root.style.fontSize = scale > 1 ? `${fontSize * scale}px` : "";
    card.style.setProperty(
      "--shown",
      scale > 1 ? `${width * scale}px` : "100vw",
    );
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("resize", scaleToFit, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), {
    signal,
  });
  card.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || leave(),
    { signal },
  );

  // An iPhone has no full screen, and an embedded page may be refused it. A popover fills the window.
  function fillWindow(): void {
    if (signal.aborted) return;
    card.popover = "manual";
    card.showPopover();
  }

  for (const other of covered) other.setAttribute("inert", "");
  card.classList.add("full-screen");
  scaleToFit();
  if (document.fullscreenEnabled) card.requestFullscreen().catch(fillWindow);
  else fillWindow();

  return async () => {
    listening.abort();
    if (document.fullscreenElement) await document.exitFullscreen();
    for (const other of covered) other.removeAttribute("inert");
    card.popover = null;
    card.classList.remove("full-screen");
    root.style.fontSize = "";
    // By the card's own place, since an editor above it may have measured itself anew.
    scrollBy(0, card.getBoundingClientRect().top - top);
  };
}

/** Whether the card fills the screen, and a way to change that. Esc leaves too. */
export function useFullScreen(
  card: RefObject<HTMLElement>,
): [full: boolean, setFull: (full: boolean) => void] {
  const [full, setFull] = useState(false);
  useLayoutEffect(() => {
    if (full && card.current)
      return enlarge(card.current, () => setFull(false));
  }, [full]);
  return [full, setFull];
}
