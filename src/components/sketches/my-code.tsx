import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  chosenLanguage,
  onLanguageChange,
} from "#lib/notebook/browser/language.ts";
import { stopTurn } from "#lib/notebook/browser/turns.ts";
import { work } from "#lib/notebook/browser/work.ts";

/** A text that changes whenever the student's cells for this chapter do, or their language. */
export function useMyCode(chapter: string): string {
  const [code, setCode] = useState("");
  useEffect(() => {
    function read(): void {
      const language = chosenLanguage();
      const cells = Object.entries(work.all().readable)
        .filter(
          ([key]) =>
            key.startsWith(`${chapter}/`) && key.endsWith(`/${language}`),
        )
        .map(([, saved]) => saved.code);
      setCode([language, ...cells].join("\n"));
    }
    read();
    const leave = [work.subscribe(read), onLanguageChange(read)];
    return () => {
      for (const unsubscribe of leave) unsubscribe();
    };
  }, [chapter]);
  return code;
}

export function StopMyFunction(): JSX.Element {
  return (
    <button type="button" onClick={stopTurn}>
      Stop my function
    </button>
  );
}
