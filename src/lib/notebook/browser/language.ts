/**
 * The language that the student has chosen. A page with language tabs shows it.
 * Starlight remembers those tabs privately, so we keep a copy for the other pages.
 */

import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../blocks.ts";

const KEY = "cells-and-crosses:language";
const subscribers = new Set<(language: Language) => void>();

const tabList = (): Element | null =>
  document.querySelector('[data-sync-key="language"] [role="tablist"]');

function showing(): Language | undefined {
  const label = tabList()?.querySelector('[aria-selected="true"]')?.textContent;
  return LANGUAGES.find((each) => LANGUAGE_NAMES[each] === label?.trim());
}

function remembered(): Language | undefined {
  // Blocked storage is undefined (see Head.astro).
  const stored = globalThis.localStorage?.getItem(KEY);
  return LANGUAGES.find((each) => each === stored);
}

function remember(): void {
  try {
    localStorage.setItem(KEY, chosenLanguage());
  } catch {
    // Storage is blocked or full, so the choice lasts only for this page.
  }
}

export function chosenLanguage(): Language {
  return showing() ?? remembered() ?? "python";
}

/** Returns a function that unsubscribes. */
export function onLanguageChange(
  subscriber: (language: Language) => void,
): () => void {
  subscribers.add(subscriber);
  return () => subscribers.delete(subscriber);
}

/** Head.astro calls this once, on every page. */
export function followLanguage(): void {
  let last = chosenLanguage();
  function announce(): void {
    if (chosenLanguage() === last) return;
    last = chosenLanguage();
    for (const subscriber of subscribers) subscriber(last);
  }
  // A page with no tabs follows a choice made in another window, or before Back was pressed.
  addEventListener("storage", announce);
  addEventListener("pageshow", announce);

  // Every set of tabs on a page changes together, so one is enough.
  const tabs = tabList();
  if (!tabs) return;
  remember();
  new MutationObserver(() => {
    remember();
    announce();
  }).observe(tabs, { subtree: true, attributeFilter: ["aria-selected"] });
}
