import { useLayoutEffect, useState } from "preact/hooks";

/** A text that the student may edit. The edit outlasts a reload, but is a scribble and not saved work. */
export function useDraft(
  name: string,
  original: string,
): [text: string, edit: (text: string) => void] {
  const [text, setText] = useState(original);
  const key = (): string =>
    `cells-and-crosses:draft:${location.pathname}:${name}:${original}`;
  useLayoutEffect(() => {
    try {
      setText(sessionStorage.getItem(key()) ?? original);
    } catch {
      // Blocked storage holds nothing.
    }
  }, []);

  function edit(edited: string): void {
    setText(edited);
    try {
      sessionStorage.setItem(key(), edited);
    } catch {
      // Storage is blocked or full, so the edit lasts only for this page.
    }
  }
  return [text, edit];
}
