import type { APIRoute, GetStaticPaths } from "astro";
import { DEMOS, versionsOf } from "#components/lesson/demo/versions.ts";

export const getStaticPaths: GetStaticPaths = () =>
  Object.keys(DEMOS).map((id) => ({ params: { id } }));

export const GET: APIRoute = async ({ params }) =>
  Response.json(await versionsOf(params.id as string));
