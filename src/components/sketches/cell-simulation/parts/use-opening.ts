import { useEffect, useRef, useState } from "preact/hooks";
import {
  fromLinkText,
  type Grid,
  MAX_PATTERN_TEXT,
  openOnSlide,
} from "#lib/engines/cell-simulation/index.ts";
import { readFile } from "../../../ui/open-file.tsx";
import type { SlideState } from "../use-slide.ts";

const LINK_PREFIX = "#board=";

export const linkTo = (board: string): string =>
  new URL(LINK_PREFIX + board, location.href).href;

interface Message {
  text: string;
  refused: boolean;
  /** The first board of the run that it is about. It goes when that run does. */
  start: Grid;
}

interface Opening {
  message?: Message;
  opening: Parameters<typeof readFile>[1];
  openPasted(text: string): void;
}

/** Opens a pattern that is picked, dropped, pasted or linked to. One that is refused leaves the board alone. */
export function useOpening(slide: SlideState): Opening {
  const { start } = slide.history;
  const [message, setMessage] = useState<Message>();
  const [linked, setLinked] = useState<Grid>();
  const newestStart = useRef(start);
  newestStart.current = start;

  function refuse(text: string): void {
    setMessage({ text, refused: true, start: newestStart.current });
  }
  function load(
    what: string,
    read: () => ReturnType<typeof openOnSlide>,
  ): Grid | undefined {
    try {
      const { grid, notice = "" } = read();
      slide.start(grid);
      slide.clock.setPlaying(false);
      setMessage({
        text: `Loaded ${what}. ${notice}`.trim(),
        refused: false,
        start: grid,
      });
      return grid;
    } catch (error) {
      refuse((error as Error).message);
      return undefined;
    }
  }
  const opening = {
    maxBytes: MAX_PATTERN_TEXT,
    onText: (text: string, name: string) => load(name, () => openOnSlide(text)),
    onProblem: refuse,
  };
  function openPasted(text: string): void {
    if (text.trim() === "")
      refuse(
        "There is no text to load. Paste a pattern's text, such as bo$2bo$3o! for a glider.",
      );
    else opening.onText(text, "what you pasted");
  }

  // A link is followed only once the slide has its own first board, which would replace the link's.
  useEffect(() => {
    if (!slide.ready) return;
    const listening = new AbortController();
    const on = <Kind extends keyof WindowEventMap>(
      kind: Kind,
      listener: (event: WindowEventMap[Kind]) => void,
    ): void => addEventListener(kind, listener, listening);
    const followLink = (): void => {
      if (!location.hash.startsWith(LINK_PREFIX)) return;
      const board = location.hash.slice(LINK_PREFIX.length);
      const grid = load("the link's board", () => ({
        grid: fromLinkText(board),
      }));
      setLinked(grid ?? newestStart.current);
    };
    followLink();
    on("hashchange", followLink);
    on("dragover", (event) => event.preventDefault());
    on("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      readFile(file, opening);
    });
    on("paste", ({ target, clipboardData }) => {
      if (!(target as HTMLElement).matches("input, textarea"))
        openPasted(clipboardData?.getData("text") ?? "");
    });
    return () => listening.abort();
  }, [slide.ready]);

  // The address names a board only for as long as the run is that board's.
  useEffect(() => {
    if (!linked || linked === start) return;
    setLinked(undefined);
    if (location.hash.startsWith(LINK_PREFIX))
      history.replaceState(null, "", location.pathname + location.search);
  }, [linked, start]);

  // Undo brings back a run's notice, but not a refusal, which was about another file.
  useEffect(() => {
    if (message?.refused && message.start !== start) setMessage(undefined);
  }, [message, start]);

  return {
    message: message?.start === start ? message : undefined,
    opening,
    openPasted,
  };
}
