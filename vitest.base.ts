import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const BUILT = /[\\/]packages[\\/][^\\/]+[\\/]dist[\\/]/;
const BUNDLED = /[\\/]apps[\\/]cli[\\/]dist[\\/]/;

/** Tests run much code briefly, so V8's usual inlining costs more to compile than it saves. */
const V8_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=150",
  "--max-inlined-bytecode-size=100",
  "--min-semi-space-size=16",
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
