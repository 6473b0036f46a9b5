import { expect, test } from "vitest";
import { lookOf } from "./look.js";

test.for([
  [{ TERM: "xterm", LANG: "en_GB.UTF-8", CI: "true" }, true, false],
  [{ NO_COLOR: "1" }, false, false],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "C" }, true, true],
  [{ TERM: "vt100" }, false, true],
])("%o has colour: %s, and only ASCII: %s", ([env, colour, ascii]) => {
  expect(lookOf(env, false)).toEqual({ colour, ascii });
});
