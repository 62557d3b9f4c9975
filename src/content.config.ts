import { defineCollection } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";
import { z } from "astro/zod";

const exercise = z.strictObject({
  /** The function whose cell this is: one of the rubric's, or a practice cell. */
  cell: z.string(),
  /** It has no solution anywhere in the site. */
  challenge: z.boolean().default(false),
  python: z.string(),
  typescript: z.string(),
  /** What the example prints, after these answers. Left out where it is random. */
  expected: z.string().optional(),
  /** The checks accept other wording or layout than `expected` has. */
  ownWording: z.boolean().default(false),
  typed: z.array(z.string()).default([]),
  /** The rows and columns of the grid that the example draws, to compare as text. */
  draws: z.tuple([z.number(), z.number()]).optional(),
  /** The example reads or writes the chapter's files. */
  files: z.boolean().default(false),
  hints: z.array(z.string()).min(2),
});

export const collections = {
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
  exercises: defineCollection({
    loader: glob({ base: "src/content/exercises", pattern: "*.yaml" }),
    schema: z.record(z.string(), exercise),
  }),
};
