// `import text from "./hw5.py.js"` gives the text of hw5.py, and "./grade.py.joined.js" that of grade.py with all its
// modules. A build writes those files.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const EMBEDDED = /\.(?:py|py\.joined|md|html|sh)\.js$/;

/** Any Python file may import from here, as from its own folder. */
const SHARED_PYTHON = fileURLToPath(new URL("../../packages/core/src/formats/python", import.meta.url));

const DOCSTRING = /^(?:#!.*\n)?"""([\s\S]*?)"""\n/;
const IMPORT = /^(?:import \S+|from (\S+) import (.+))\n/gm;

/** Git may have changed a file's line ends. */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** A Python program as one file: each module that it imports from comes before it. They share one namespace. */
function joinPython(entry) {
  const plain = new Set();
  const named = new Map();
  const bodies = new Map();
  const add = (file) => {
    const body = read(file)
      .replace(DOCSTRING, (_, text) => (file === entry ? "" : `\n\n# ---- ${text.trim().replaceAll("\n", "\n# ")}\n`))
      .replace(IMPORT, (line, module, names) => {
        const local = [dirname(file), SHARED_PYTHON].map((folder) => join(folder, `${module}.py`)).find(existsSync);
        if (!module) plain.add(line);
        else if (!local) named.set(module, new Set([...(named.get(module) ?? []), ...names.split(", ")]));
        else if (!bodies.has(local)) add(local);
        return "";
      });
    bodies.set(file, body.trim().replace(/\n{4,}/g, "\n\n\n"));
  };
  add(entry);
  const [future, ...rest] = [...named.keys()]
    .sort()
    .map((module) => `from ${module} import ${[...named.get(module)].sort().join(", ")}\n`);
  const imports = [future, "\n", ...[...plain].sort(), ...rest].join("");
  return `${DOCSTRING.exec(read(entry))[0]}\n${imports}\n\n${[...bodies.values()].join("\n\n\n")}\n`;
}

/** The source of the module that stands for a file. `path` ends in `.js`. */
export function embeddedModule(path) {
  const file = path.slice(0, -".js".length);
  const text = file.endsWith(".joined") ? joinPython(file.slice(0, -".joined".length)) : read(file);
  return `export default ${JSON.stringify(text)};\n`;
}
