import { readFileSync } from "node:fs";
import { Script } from "node:vm";

/** A code cache is good only for the Node that made it. Any other finds none, and compiles as usual. */
export const cacheFile = (folder: string): string => `${folder}/program-${process.version}-${process.arch}.cache`;

/** The build leaves only ASCII in the file, which needs no decoding. */
export function compileProgram(folder: string, cachedData?: Buffer): Script {
  const filename = `${folder}/program.js`;
  return new Script(readFileSync(filename, "latin1"), { filename, cachedData });
}

/** A script cannot load or export, so it is handed the means: `require`, `import` and `module`. */
export function runProgram(program: Script, args: readonly string[]): Promise<void> {
  const importModule = (specifier: string): Promise<unknown> => import(specifier);
  return program.runInThisContext()(require, importModule, {}).main(args);
}
