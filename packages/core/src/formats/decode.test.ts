import { expect, test } from "vitest";
import { decode } from "./decode.js";

test.each(["utf8", "latin1"] as const)("a file in %s may end on its only accent", (encoding) => {
  for (const title of ["café", "Spaß", "così", "Perú"]) {
    expect(decode(Buffer.from(`k--\nTitle: ${title}`, encoding))).toBe(`k--\nTitle: ${title}`);
  }
});
