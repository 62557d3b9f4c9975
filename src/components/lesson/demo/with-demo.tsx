import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Version } from "#lib/demo/version.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import { siteUrl } from "#lib/site-url.ts";
import { useLanguage } from "../../ui/use-language.ts";
import type { Demo } from "./demo.ts";

const DEMOS = import.meta.glob<Demo>("./*/*.ts", {
  base: "/src/content/demos/",
  import: "demo",
});

export interface Loaded {
  id: string;
  demo: Demo;
  /** The solution first. */
  versions: Version[];
  language: Language;
}

type Files = [Demo, Version[]];

/** A page's sketches share one download. */
const loading = new Map<string, Promise<Files>>();

function load(id: string): Promise<Files> {
  const files =
    loading.get(id) ??
    Promise.all([
      DEMOS[`./${id}.ts`](),
      fetch(siteUrl(`demos/${id}.json`)).then((reply) => reply.json()),
    ]);
  loading.set(id, files);
  return files;
}

/** Holds the sketch's place until the demo has loaded. */
export function WithDemo({
  id,
  children,
}: {
  id: string;
  children(loaded: Loaded): JSX.Element;
}): JSX.Element {
  const language = useLanguage();
  const [files, setFiles] = useState<Files | "failed">();
  useEffect(() => void load(id).then(setFiles, () => setFiles("failed")), [id]);
  if (Array.isArray(files))
    return children({ id, demo: files[0], versions: files[1], language });
  return (
    <div class="card demo-loading not-content" data-pagefind-ignore>
      <p class="hint">
        {files
          ? "The sketch could not be loaded. Reload the page to try again."
          : "Loading the sketch…"}
      </p>
    </div>
  );
}
