import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const BUILT = /[\\/]packages[\\/][^\\/]+[\\/]dist[\\/]/;
const BUNDLED = /[\\/]apps[\\/]cli[\\/]dist[\\/]/;

/** Tests fill every core and run much code briefly. Node 20 would spend over a quarter of their time optimising it. */
const V8_FLAGS = [
  "--single-threaded-gc",
  "--min-semi-space-size=16",
  ...(process.version.startsWith("v20.")
    ? ["--interrupt-budget=800000", "--max-inlined-bytecode-size=100", "--max-inlined-bytecode-size-cumulative=150"]
    : []),
];

/**
 * With `--mode built`, which `npm test` uses after building, a package's source is read from its dist. Node then runs it
 * as it is, several times as fast as through vitest, where each call between two files goes by a getter.
 */
const builtSource: Plugin = {
  name: "built-source",
  enforce: "pre",
  apply: (_, { mode }) => mode === "built",
  resolveId(specifier, importer) {
    if (!importer || !specifier.startsWith(".")) return null;
    const built = resolve(dirname(importer), specifier).replace(
      /(?<=[\\/]packages[\\/][^\\/]+[\\/])src(?=[\\/])/,
      "dist",
    );
    return BUILT.test(built) && existsSync(built) ? built : null;
  },
};

// The time limits only end a hang: speed is measured by the benchmarks, never by a test.
export default defineConfig({
  plugins: [builtSource],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: "100%",
    server: { deps: { external: [BUILT, BUNDLED] } },
    execArgv: V8_FLAGS,
  },
});
