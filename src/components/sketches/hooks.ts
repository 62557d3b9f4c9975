import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pen } from "./pen.ts";

/** Whether the element is on screen, in a tab that is showing. */
export function useAwake(element: RefObject<HTMLElement>): boolean {
  const [inView, setInView] = useState(false);
  const [tabShowing, setTabShowing] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries[entries.length - 1].isIntersecting),
    );
    if (element.current) observer.observe(element.current);
    const onVisibility = (): void => setTabShowing(!document.hidden);
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [element]);
  return inView && tabShowing;
}

export interface Playback {
  playing: boolean;
  setPlaying(playing: boolean): void;
}

/** Starts playing by itself, unless the reader has asked for reduced motion. */
export function usePlayback(): Playback {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const reduced = matchMedia("(prefers-reduced-motion: reduce)");
    const onChange = (): void => setPlaying(false);
    setPlaying(!reduced.matches);
    reduced.addEventListener("change", onChange);
    return () => reduced.removeEventListener("change", onChange);
  }, []);
  return { playing, setPlaying };
}

/** Calls the newest `tick` every `ms`, or never while `ms` is undefined. */
export function useInterval(ms: number | undefined, tick: () => void): void {
  const newest = useRef(tick);
  newest.current = tick;
  useEffect(() => {
    if (ms === undefined) return;
    const timer = setInterval(() => newest.current(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** False on the server and at first, so that the first render matches the page's HTML. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(false);
  useEffect(() => {
    const media = matchMedia(query);
    const onChange = (): void => setMatches(media.matches);
    onChange();
    media.addEventListener("change", onChange);
    return () => media.removeEventListener("change", onChange);
  }, [query]);
  return matches;
}

/** How many of the screen's own pixels the element is wide. */
function useShownWidth(element: RefObject<HTMLElement>): number {
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setShown(Math.floor(contentRect.width * devicePixelRatio)),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return shown;
}

/** Loads p5 once `awake`, then draws after each render. True if loading failed. */
export function useP5(
  holder: RefObject<HTMLElement>,
  awake: boolean,
  {
    width,
    height,
    draw,
  }: { width: number; height: number; draw(p: Pen): void },
): boolean {
  const [pen, setPen] = useState<Pen>();
  const [failed, setFailed] = useState(false);
  const started = useRef(false);
  // A whole number, or seams would show between shapes that touch.
  const density = Math.max(1, Math.ceil(useShownWidth(holder) / width));

  useEffect(() => {
    if (!awake || started.current) return;
    started.current = true;
    import("./small-p5.ts").then(
      ({ default: p5 }) =>
        new p5((p) => {
          p.setup = () => {
            p.createCanvas(width, height);
            p.noLoop();
            setPen(p);
          };
        }, holder.current ?? undefined),
      () => setFailed(true),
    );
  }, [awake]);

  useEffect(() => {
    if (!pen) return;
    const resized = pen.width !== width || pen.height !== height;
    // A sleeping picture is left as it is, unless it would be stretched.
    if (!awake && !resized) return;
    pen.draw = () => draw(pen);
    if (resized) pen.resizeCanvas(width, height, true);
    if (pen.pixelDensity() !== density) pen.pixelDensity(density);
    pen.redraw();
  });
  useEffect(() => () => pen?.remove(), [pen]);
  return failed;
}
