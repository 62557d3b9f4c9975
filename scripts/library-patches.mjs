// On import, p5 fetches translations of its error messages, from the page's
// folder and then from a CDN. Tell it that it has them.
const FILE = /[\\/]p5[\\/]dist[\\/]fes-/;
const LINE = /^const localTranslation = .*$/m;
const REPLACEMENT = 'const localTranslation = "{}";';

/** A Vite plugin that changes one line of p5. */
export function libraryPatches() {
  return {
    name: "library-patches",
    transform(code, id) {
      if (!FILE.test(id) || code === "") return null;
      if (!LINE.test(code)) {
        throw new Error(`${id} has changed: update library-patches.mjs.`);
      }
      return { code: code.replace(LINE, REPLACEMENT), map: null };
    },
  };
}
