// Bundles the command into dist/, which then runs with no node_modules:
//
//   knight.js        the executable, which starts program.js
//   program.js       every command, and core, as one script. Node's loader for ES modules would add a fifth to a short run.
//   program-*.cache  V8's bytecode for the parts of program.js that solving a small board runs
//   lib/             ES modules: whatever the program imports lazily, the threads' entry points, and their assets
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { copyPrintAssets } from "@knight/print";
import { DOCS_ASSETS, SITE, THREAD_FILE } from "@knight/server/files";
import { build } from "esbuild";
import { notices } from "../../../scripts/notices/notices.mjs";
import { lazyImports, withoutChildProcess } from "./plugins.mjs";

const common = { bundle: true, platform: "node", target: "node20.19", minify: true, lineLimit: 200, metafile: true };

const fileOf = (user, specifier) => createRequire(import.meta.resolve(user)).resolve(specifier);
/** A file of each package that is copied into dist/ rather than bundled. */
const COPIED = [
  fileOf("@knight/print", "dejavu-fonts-ttf/package.json"),
  fileOf("@knight/print", "@expo-google-fonts/noto-sans-devanagari/package.json"),
  fileOf("@knight/server", "swagger-ui-dist/package.json"),
];

async function buildProgram(lazyEntries) {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: ["src/main.ts"],
    format: "cjs",
    write: false,
    plugins: [lazyImports(lazyEntries), withoutChildProcess],
  });
  const code = outputFiles[0].text
    .replaceAll('import("./lib/', 'importModule("./lib/')
    // esbuild escapes everything but regular expressions.
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync("dist/program.js", `(function (require, importModule, module) {${code}return module.exports})`);
  return metafile;
}

async function buildLib(lazyEntries) {
  const piscina = fileOf("@knight/threads", "piscina");
  const { metafile } = await build({
    ...common,
    entryPoints: {
      ...lazyEntries,
      "cli-thread": "src/threads/cli-thread.ts",
      "editor-worker": "src/editor/editor-worker.ts",
      "server-worker": fileURLToPath(THREAD_FILE),
      // Piscina starts `${__dirname}/worker.js`.
      worker: join(dirname(piscina), "worker.js"),
    },
    outdir: "dist/lib",
    format: "esm",
    splitting: true,
    // Libraries tell errors by their classes' names. `keepNames` would keep them by a call at each closure that is made.
    minify: false,
    minifySyntax: true,
    minifyWhitespace: true,
    external: ["@napi-rs/nice", "react-devtools-core"],
    define: { "process.env.NODE_ENV": '"production"', __dirname: "import.meta.dirname" },
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
  await copyPrintAssets("dist/lib");
  cpSync(DOCS_ASSETS, "dist/lib/docs-assets", { recursive: true });
  cpSync(SITE, "dist/lib/site", { recursive: true });
  writeFileSync("dist/lib/package.json", '{ "type": "module" }\n');
  return metafile;
}

async function buildCodeCache() {
  const { outputFiles } = await build({ ...common, entryPoints: ["build/warm-up.mjs"], format: "cjs", write: false });
  execFileSync(process.execPath, [], { input: outputFiles[0].text, stdio: ["pipe", "ignore", "inherit"] });
}

rmSync("dist", { recursive: true, force: true });
await build({ ...common, entryPoints: ["src/knight.ts"], outdir: "dist", format: "cjs", minify: false });
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
const lazyEntries = {};
const metafiles = [await buildProgram(lazyEntries), await buildLib(lazyEntries)];
writeFileSync("dist/NOTICES.txt", notices([...metafiles.flatMap(({ inputs }) => Object.keys(inputs)), ...COPIED]));
await buildCodeCache();
