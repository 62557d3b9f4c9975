const CACHED_TRANSLATION = /^const localTranslation = .*$/m;

/**
 * On import, p5 fetches translations of its error messages, from the page's
 * folder and then from a CDN. This build step tells it that it has them.
 */
export function p5Offline() {
  return {
    name: "p5-offline",
    transform(code, id) {
      if (!/[\\/]p5[\\/]dist[\\/]fes-/.test(id)) return null;
      if (!CACHED_TRANSLATION.test(code)) {
        throw new Error("p5 has changed: update scripts/p5-offline.mjs.");
      }
      return {
        code: code.replace(
          CACHED_TRANSLATION,
          'const localTranslation = "{}";',
        ),
        map: null,
      };
    },
  };
}
