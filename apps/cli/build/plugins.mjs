import { basename, resolve } from "node:path";

/** Points each `import()` at lib/NAME.js, and records in `entries` what must be built under that name. */
export const lazyImports = (entries) => ({
  name: "lazy-imports",
  setup(build) {
    build.onResolve({ filter: /^(\.|@knight\/)/ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const name = basename(path, ".js");
      entries[name] = path.startsWith(".") ? resolve(resolveDir, path) : path;
      return { path: `./lib/${name}.js`, external: true };
    });
  },
});

/** Commander loads node:child_process, and with it the network stack, for a feature that this program does not use. */
export const withoutChildProcess = {
  name: "without-child-process",
  setup(build) {
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};
