// Run after tsc. Node takes several times as long over hundreds of modules as over the same code in one, so it is given
// dist/node. A bundler takes the modules, by the `module` condition, since it must be able to leave most of them out.
import { rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = "dist/node";

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ["dist/index.js", "dist/internal.js"],
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
  charset: "utf8",
  logLevel: "warning",
});
