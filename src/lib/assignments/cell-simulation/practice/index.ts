import advanceFlat from "./advance-flat.ts";
import nextWrapped from "./next-wrapped.ts";

export default [advanceFlat, nextWrapped];
