import type { Scene } from "#lib/demo/scene.ts";
import type { Cells } from "../cell-picker.tsx";
import type { Pen } from "../pen.ts";

/** A picture of one moment of a trace. It knows nothing of whose code ran. */
export interface Drawing {
  /** Its file in this folder, without the ending, for "Read the source". */
  source: string;
  /** About 400 across, so that it can still be read on a phone. */
  width: number;
  height: number;
  draw(p: Pen, scene: Scene): void;
  /** What the lit line did, in a sentence or two. Without one, the player names the variables that changed. */
  describe(scene: Scene): string | undefined;
  /** The whole caption for a return, where the usual one would mislead. */
  ending?(scene: Scene): string | undefined;
  /** Whether it draws this variable itself, so that the player need not list it. */
  showsVariable?(name: string, scene: Scene): boolean;
  /** Where its cells are, if they can be clicked. */
  cells?(scene: Scene): Omit<Cells, "pick" | "drag" | "point">;
}
