import { useEffect, useState } from "preact/hooks";
import type { Language } from "#lib/notebook/blocks.ts";
import {
  chosenLanguage,
  onLanguageChange,
} from "#lib/notebook/browser/language.ts";

/** The chosen language. The first render is Python's, as the built page is. */
export function useLanguage(): Language {
  const [language, setLanguage] = useState<Language>("python");
  useEffect(() => {
    setLanguage(chosenLanguage());
    return onLanguageChange(setLanguage);
  }, []);
  return language;
}
