export { default as Boards } from "./Boards.astro";
export { default as Downloads } from "./Downloads.astro";
export { default as GameTree } from "./GameTree.astro";
export { default as Mistake } from "./Mistake.astro";
export { default as Predict } from "./Predict.astro";
export { default as Step } from "./Step.astro";
export { default as WholeProgram } from "./WholeProgram.astro";
