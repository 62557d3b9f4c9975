import accessibility from "p5/accessibility";
import color from "p5/color";
import p5 from "p5/core";
import math from "p5/math";
import shape from "p5/shape";

// These parts draw all that the sketches need, in under half of p5's weight.
shape(p5);
color(p5);
math(p5);
// Resizing a canvas calls into this part.
accessibility(p5);

export default p5;
