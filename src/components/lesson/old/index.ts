export { default as Mistake } from "./Mistake.astro";
export { default as Predict } from "./Predict.astro";
export { default as Step } from "./Step.astro";
