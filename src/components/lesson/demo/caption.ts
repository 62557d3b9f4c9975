import type { Moment } from "#lib/demo/moments.ts";
import { rowsOf, type Scene } from "#lib/demo/scene.ts";
import type { Language } from "#lib/notebook/blocks.ts";
import type { Drawing } from "../../sketches/drawings/drawing.ts";
import { listed } from "../../sketches/drawings/parts.ts";
import type { Run } from "./run.ts";

const MAX_VALUE = 60;
const IN_TYPESCRIPT: Record<string, string> = {
  True: "true",
  False: "false",
  None: "null",
  inf: "Infinity",
};

/** Traces write every value as Python does. */
export function valueIn(language: Language, text: string): string {
  return language === "python"
    ? text
    : text.replace(/"(?:\\.|[^"])*"|'[^']*'|\w+/g, (word) =>
        Object.hasOwn(IN_TYPESCRIPT, word) ? IN_TYPESCRIPT[word] : word,
      );
}

export interface Variable {
  name: string;
  text: string;
  changed: boolean;
}

const short = (text: string): string =>
  text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE)}…` : text;

/** The variables of the current call. A board is left to the picture. */
export function variablesOf({ now, past, inWords }: Scene): Variable[] {
  const isSameCall = ({ stack }: Moment): boolean =>
    stack.length === now.stack.length;
  const previous = past
    .slice(0, -1)
    .findLast((one) => one.stack.length <= now.stack.length);
  const before =
    previous && isSameCall(previous) ? previous.stack[0].variables : undefined;
  return Object.entries(now.stack[0].variables)
    .filter(
      ([, value]) =>
        !(
          value.text.length > MAX_VALUE / 2 &&
          rowsOf(value) &&
          !value.text.startsWith("[(")
        ),
    )
    .map(([name, { text }]) => ({
      name,
      text: short(inWords(text)),
      changed: before !== undefined && before[name]?.text !== text,
    }));
}

function changes(scene: Scene): string {
  const changed = variablesOf(scene).filter((one) => one.changed);
  if (changed.length > 0)
    return `Now ${listed(changed.map(({ name, text }) => `${name} is ${text}`))}.`;
  return `It runs line ${scene.now.line}.`;
}

/** What the lit line did, in words. */
export function captionOf(
  drawing: Drawing,
  scene: Scene,
  { outcome, result }: Run,
): string {
  const { kind, stack, returns } = scene.now;
  if (kind === "stop")
    return (
      outcome.stopped ??
      (result.stop
        ? "It would go on like this, so the recording ends here."
        : "The run is too long to show every step, so this is how it ends.")
    );
  const described = drawing.describe(scene);
  if (kind === "start") return described ?? `${scene.call.name} is called.`;
  if (kind === "line") return described ?? changes(scene);
  const own = drawing.ending?.(scene);
  if (own) return own;
  const ending =
    returns?.text === "None"
      ? "has finished"
      : `returns ${short(scene.inWords(returns?.text ?? ""))}`;
  return `${described ?? ""} ${stack[0].name} ${ending}.`.trim();
}
