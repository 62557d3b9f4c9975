import type { APIRoute, GetStaticPaths } from "astro";
import { downloads } from "#components/lesson/sources.ts";
import { MANIFESTS } from "#lib/assignments/index.ts";

export const getStaticPaths: GetStaticPaths = () =>
  MANIFESTS.flatMap(({ id, module }) =>
    (["starter", "solution"] as const).flatMap((kind) =>
      downloads(id, module, kind).map(([name, text]) => ({
        params: { path: `${id}/${kind}/${name}` },
        props: { text },
      })),
    ),
  );

export const GET: APIRoute = ({ props }) => new Response(props.text);
