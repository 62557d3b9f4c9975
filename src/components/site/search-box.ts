/** The heavy part of search, with its styles, so that no page loads either until it is opened. */

// @ts-expect-error: the package has no types.
import { PagefindUI } from "@pagefind/default-ui";
import styles from "@pagefind/default-ui/css/ui.css?inline";

export function showSearchBox(element: string, baseUrl: string): void {
  const sheet = document.createElement("style");
  sheet.textContent = styles;
  document.head.append(sheet);
  new PagefindUI({
    element,
    baseUrl,
    bundlePath: `${baseUrl}pagefind/`,
    showImages: false,
    showSubResults: true,
    // As Starlight ranks: whole words count most, and a long lesson is not held back.
    ranking: {
      pageLength: 0.1,
      termFrequency: 0.1,
      termSaturation: 2,
      termSimilarity: 9,
    },
  });
}
