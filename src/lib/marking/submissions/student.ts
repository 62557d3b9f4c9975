import * as z from "zod";

const PLATFORM = z.enum(["Canvas", "Moodle", "Blackboard"]);
export type PlatformName = z.infer<typeof PLATFORM>;

/** Who handed something in. It is stored in the marks folder. */
export const STUDENT = z.object({
  id: z.string(),
  // These come from a learning platform's file names.
  name: z.string().optional(),
  late: z.boolean().optional(),
  platform: PLATFORM.optional(),
});
export type Student = z.infer<typeof STUDENT>;
