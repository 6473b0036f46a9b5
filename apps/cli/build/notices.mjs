import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licences of the packages that esbuild's metafiles show to be in the bundle. */
export function notices(metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input.replace("(disabled):", ""))?.[0] ?? []));
  return [...folders].map(notice).sort().join("\n\n");
}

function notice(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const { name, version, license = "see below" } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`===== ${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}
