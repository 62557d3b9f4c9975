// p5 publishes types only for its whole bundle.
declare module "p5/core" {
  export { default } from "p5";
}
declare module "p5/color" {
  export default function install(p5: unknown): void;
}
declare module "p5/shape" {
  export default function install(p5: unknown): void;
}
declare module "p5/math" {
  export default function install(p5: unknown): void;
}
declare module "p5/accessibility" {
  export default function install(p5: unknown): void;
}
