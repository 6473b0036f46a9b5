// Imports point down: among the packages, and in each package among the files and folders at every depth.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./knight.js";

/** From the top. Folders on one line do not import each other. */
const CORE_LAYERS = [
  ["library"],
  ["classroom"],
  ["formats", "picture", "proof"],
  ["puzzle", "figure"],
  ["queries"],
  ["tour"],
  ["reasons"],
  ["paths"],
  ["search"],
  ["graph"],
  ["rules"],
  ["board"],
  ["base"],
  ["words"],
];

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const within = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PACKAGES = [...within("apps"), ...within("packages"), "bench"].filter((folder) =>
  existsSync(join(ROOT, folder, "package.json")),
);
const FOLDER_OF = new Map(PACKAGES.map((folder) => [JSON.parse(read(`${folder}/package.json`)).name, folder]));

const IMPORT = /^(?:import|export)\b[^;"=]*?(?:from )?"([^"]+)";|\bimport\("([^"]+)"\)/gm;
const bare = (path) => path.replace(/\.[jt]sx?$/, "");

/** What a source file imports from the workspace. Another package is known by its folder alone. */
function importsOf(file, text) {
  return [...text.matchAll(IMPORT)].flatMap(([, named, lazy]) => {
    const specifier = named ?? lazy;
    const isRelative = specifier.startsWith(".");
    const to = isRelative ? posix.join(file, "..", specifier) : FOLDER_OF.get(specifier.split("/", 2).join("/"));
    return to ? [{ from: bare(file), to: bare(to), isRelative }] : [];
  });
}

/** An import as one between two entries of a folder: the deepest folder that holds both its ends. */
function amongSiblings({ from, to }) {
  const ends = [from.split("/"), to.split("/")];
  const depth = ends[0].findIndex((name, at) => name !== ends[1][at]);
  return ends.map((names) => names.slice(0, depth + 1).join("/") + (names.length > depth + 1 ? "/" : ""));
}

/** The imports that lie on a circle. One of a type counts too: neither end can be read without the other. */
function onCircles(imports) {
  const arrows = imports.map((each) => ({ ...each, ends: amongSiblings(each) }));
  const next = new Map();
  for (const { ends } of arrows) next.set(ends[0], (next.get(ends[0]) ?? new Set()).add(ends[1]));
  const leadsBack = ({ ends: [from, to] }) => {
    const reached = new Set([to]);
    for (const entry of reached) for (const other of next.get(entry) ?? []) reached.add(other);
    return reached.has(from);
  };
  return arrows.filter(leadsBack).map(shown);
}

const shown = ({ from, to }) => `${from} -> ${to}`;
const packageOf = (path) => PACKAGES.find((folder) => `${path}/`.startsWith(`${folder}/`));

const SOURCES = PACKAGES.flatMap((folder) =>
  readdirSync(join(ROOT, folder, "src"), { recursive: true })
    .map((name) => `${folder}/src/${name.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/fixtures\//.test(file)),
);
const IMPORTS = SOURCES.flatMap((file) => importsOf(file, read(file)));

test("a circle is found between files and between folders, however it is imported", () => {
  const circles = (files) => onCircles(Object.entries(files).flatMap(([file, text]) => importsOf(file, text)));
  const down = 'import {\n  b,\n} from "../b/two.js";';
  expect(circles({ "a/one.ts": down, "b/two.ts": 'import "./three.js";' })).toEqual([]);
  for (const up of ['import type { A } from "../a/x.js";', 'export * from "../a/x.js";', 'import("../a/x.js")']) {
    expect(circles({ "a/one.ts": down, "b/three.ts": up })).toEqual(["a/one -> b/two", "b/three -> a/x"]);
  }
  expect(circles({ "a.ts": 'import b from "./b.js";', "b.ts": 'import a from "./a.js";' })).toHaveLength(2);
  expect(circles({ "a.ts": 'import b from "./b.js";', "b.ts": 'import type a from "./a.js";' })).toHaveLength(2);
});

test("no files, folders or packages import each other in a circle", () => {
  expect(new Set(IMPORTS.map(({ from }) => packageOf(from)))).toEqual(new Set(PACKAGES));
  const asPackages = ({ from, to }) => ({ from: `${packageOf(from)}/src`, to: `${to}/src` });
  expect(onCircles(IMPORTS.map((each) => (each.isRelative ? each : asPackages(each))))).toEqual([]);
});

test("a package reaches another only by name, and core reaches none", () => {
  const strays = ({ from, to, isRelative }) =>
    isRelative ? packageOf(from) !== packageOf(to) : packageOf(from) === "packages/core";
  expect(IMPORTS.filter(strays).map(shown)).toEqual([]);
});

test("each folder of core imports only from the layers below it", () => {
  const folderOf = (path) => /^packages\/core\/src\/([^/]+)\//.exec(path)?.[1];
  const depthOf = (folder) => CORE_LAYERS.findIndex((layer) => layer.includes(folder));
  const pointsUp = (each) => {
    const [from, to] = [each.from, each.to].map(folderOf);
    return from !== undefined && from !== to && (depthOf(from) < 0 || depthOf(to) <= depthOf(from));
  };
  expect(IMPORTS.filter(pointsUp).map(shown)).toEqual([]);
});

/** The names in the braces of each match, taking the first or the last `side` of any `as`. */
const namesIn = (text, braces, side) =>
  [...text.matchAll(braces)]
    .flatMap(([, list]) => list.split(",").map((name) => name.split(" as ").at(side).replace("type ", "").trim()))
    .filter(Boolean);

function exportsOf(file) {
  const text = read(file);
  expect(text).not.toContain("export *");
  return namesIn(text.replace(/^export (?:async )?\w+ (\w+)/gm, "export {$1}"), /^export (?:type )?\{([^}]*)\}/gm, -1);
}

test.each(["core", "print"])("each name of %s/internal is one that a front end needs, and none is public", (name) => {
  const [internal, released] = ["internal", "index"].map((entry) => exportsOf(`packages/${name}/src/${entry}.ts`));
  const taken = new RegExp(`\\{([^{}]*)\\} from "@knight/${name}/internal"`, "g");
  const needed = SOURCES.flatMap((file) => namesIn(read(file), taken, 0));
  expect(internal.filter((each) => released.includes(each))).toEqual([]);
  expect(new Set(internal)).toEqual(new Set(needed));
});

test("the checker of proofs imports nothing from outside its folder, and stays short", () => {
  const folder = "packages/core/src/proof/checker";
  const texts = within(folder)
    .filter((file) => !file.includes(".test."))
    .map(read);
  const specifiers = texts.flatMap((text) => Array.from(text.matchAll(IMPORT), ([, named, lazy]) => named ?? lazy));
  expect(specifiers).toContain("./format.js");
  expect(specifiers.filter((specifier) => !/^\.\/[\w-]+\.js$/.test(specifier))).toEqual([]);
  expect(texts.join("").split("\n").length).toBeLessThan(600);
});
