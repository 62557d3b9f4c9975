import type { ComponentChildren, JSX } from "preact";
import { Frame } from "../../sketches/frame.tsx";
import type { Demo } from "./demo.ts";

export function DemoFrame({
  demo,
  title,
  children,
}: {
  demo: Demo;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Frame
      title={title}
      source={`drawings/${demo.drawing.source}`}
      help={
        demo.picture &&
        `${demo.picture.help} By keyboard: Tab to the picture, move with the arrows, press Enter.`
      }
    >
      {children}
    </Frame>
  );
}
