import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** What a browser is sent by a program that imports these names. */
async function bundle(names) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from "../index.ts";`, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    // Text that the build embeds, for `writeUnittest` alone.
    external: ["*.joined.js"],
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const files = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return { files, kilobytes: gzipSync(outputFiles[0].contents).length / 1000 };
}

test.each([
  ["validMoves, squareName", 7],
  ["legalCaptures", 12],
  ["solveCaptures", 38],
  ["hint, legalCaptures, solveCaptures", 45],
])("%s: no tours, readers or pictures, and under %d kB gzipped", async (names, most) => {
  const { files, kilobytes } = await bundle(names);
  expect(files.filter((file) => /\/(tour|queries|table|json|picture)\//.test(file))).toEqual([]);
  expect(files.filter((file) => /compiled\/(?!en|languages)/.test(file))).toEqual([]);
  expect(kilobytes).toBeLessThan(most);
});

test("Node gets the library in a few files, and a bundler for Node still gets only what is imported", async () => {
  const filesOf = async (options) => {
    const stdin = { contents: 'export { hint } from "@knight/core";', resolveDir: import.meta.dirname };
    const settings = { stdin, platform: "node", format: "esm", bundle: true, write: false, metafile: true };
    const { metafile } = await build({ ...settings, ...options, logLevel: "error" });
    return Object.keys(metafile.inputs).filter((file) => file.startsWith("dist/"));
  };
  // With conditions of its own, esbuild drops `module`, and so resolves as Node does.
  const isTranslation = (file) => /\/[a-z]{2}-[\w-]+\.js$/.test(file);
  expect((await filesOf({ conditions: [] })).filter((file) => !isTranslation(file)).length).toBeLessThan(7);
  expect(await filesOf({})).toContain("dist/puzzle/hint.js");
});
