import type { JSX } from "preact";
import { Player, type PlayerProps } from "../../sketches/player/player.tsx";
import type { Input } from "../inputs.ts";
import type { Demo } from "./demo.ts";

interface Props extends Omit<PlayerProps, "drawing" | "pick" | "drag"> {
  demo: Demo;
  onInput?(change: (input: Input) => Input): void;
}

/** The player for a lesson's demo, whose picture may change the input. */
export function DemoPlayer({
  demo: { drawing, picture },
  onInput,
  ...rest
}: Props): JSX.Element {
  const changeBy = (
    action: NonNullable<Demo["picture"]>["drag"],
  ): PlayerProps["pick"] =>
    action &&
    onInput &&
    ((row, col) =>
      onInput((input) => ({ ...input, ...action(input, row, col) }) as Input));
  return (
    <Player
      {...rest}
      drawing={drawing}
      pick={changeBy(picture?.pick)}
      drag={changeBy(picture?.drag)}
    />
  );
}
