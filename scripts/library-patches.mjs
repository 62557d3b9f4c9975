const PATCHES = [
  {
    // On import, p5 fetches translations of its error messages, from the page's
    // folder and then from a CDN. Tell it that it has them.
    file: /[\\/]p5[\\/]dist[\\/]fes-/,
    find: /^const localTranslation = .*$/m,
    replacement: 'const localTranslation = "{}";',
  },
  {
    // Starlight loads its search box on every page, a quarter of the page's
    // weight. Load it when search is first opened.
    file: /[\\/]starlight[\\/].*Search\.astro\?.*type=script/,
    // The development server has no search.
    onlyInBuild: true,
    find: /const onIdle = .*$/m,
    replacement: `const onIdle = (load) => new MutationObserver((_, observer) => {
      observer.disconnect();
      load().then(() => this.querySelector("input")?.focus());
    }).observe(dialog, { attributeFilter: ["open"] });`,
  },
];

/** A Vite plugin that changes one line in each of two libraries. */
export function libraryPatches() {
  return {
    name: "library-patches",
    transform(code, id) {
      const patch = PATCHES.find(({ file }) => file.test(id));
      const building = this.environment?.mode === "build";
      if (!patch || code === "" || (patch.onlyInBuild && !building))
        return null;
      if (!patch.find.test(code)) {
        throw new Error(`${id} has changed: update library-patches.mjs.`);
      }
      return { code: code.replace(patch.find, patch.replacement), map: null };
    },
  };
}
