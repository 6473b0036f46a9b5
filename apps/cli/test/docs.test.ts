// Runs the examples in README.md and docs/.
//
// A `console` block holds commands, each after "$ " and followed by its exact output, standard error included.
// A line "…" stands for any lines. A page's commands run in order, in a folder that looks like the repository's root.
// A `js` block is an ES module, in which `console.log(x); // => text` must print that text.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { KNIGHT, ROOT, startProcess } from "./knight.js";
import { scratch } from "./scratch.js";

const docs = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);
const pages = [
  ...readdirSync(ROOT).filter((name) => name === "README.md"),
  ...docs.filter((name) => /\.md$/.test(name)),
]
  .map((page) => [page, examplesOf(readFileSync(join(ROOT, page), "utf8"))])
  .filter(([, examples]) => examples.length > 0);

function examplesOf(markdown) {
  return [...markdown.matchAll(/^```(console|js)\n([\s\S]*?)^```$/gm)].map(([, language, body]) => ({
    language,
    body,
  }));
}

/** Examples may write files, so they get copies of the folders that they name. */
function standInForRoot() {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  for (const name of ["examples", "docs", "bench/data"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  mkdirSync(join(folder, "node_modules/@knight"), { recursive: true });
  symlinkSync(join(ROOT, "packages/core"), join(folder, "node_modules/@knight/core"));
  writeFileSync(join(folder, "node_modules/knight"), `#!/bin/sh\nexec "${process.execPath}" "${KNIGHT}" "$@"\n`);
  chmodSync(join(folder, "node_modules/knight"), 0o755);
  return folder;
}

const tidy = (text) => text.replace(/ +$/gm, "").replace(/\n*$/, "\n").replace(/^\n$/, "");

function matches(actual, expected) {
  const lines = expected.split("\n").slice(0, -1);
  const source = lines.map((line) => (line === "…" ? "(?:.*\\n)*?" : `${line.replace(/[^\w\s]/g, "\\$&")}\\n`));
  return new RegExp(`^${source.join("")}$`).test(actual);
}

async function runConsole(body, cwd) {
  for (const session of body.split(/^\$ /m).slice(1)) {
    const [, command, output] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(session);
    const env = { PATH: join(cwd, "node_modules") + delimiter + process.env.PATH };
    const script = `exec 2>&1 </dev/null\n${command.replace(/^npm (-s )?start (-s )?-- /, "knight ")}`;
    const { stdout } = await startProcess("bash", ["-c", script], { cwd, env }).ended;
    // On a busy machine, any command may be slow enough to report its progress.
    const actual = tidy(stdout.replace(/^\w+\.\.\. \d+ s, .*\n/gm, ""));
    const expected = tidy(output);
    expect.soft(matches(actual, expected) ? expected : actual, `$ ${command}`).toBe(expected);
  }
}

async function runModule(body, cwd) {
  const checked = body.replace(
    /console\.log\((.*)\);\s*\/\/ => (.*)$/gm,
    (_, values, text) => `expectLogged(${JSON.stringify(text)}, ${values});`,
  );
  const preamble = `
    function expectLogged(expected, ...values) {
      const { formatWithOptions } = process.getBuiltinModule("node:util");
      const bare = (text) => text.replace(/\\s/g, "");
      process.getBuiltinModule("node:assert").strictEqual(bare(formatWithOptions({}, ...values)), bare(expected));
    }`;
  writeFileSync(join(cwd, "example.js"), `${checked}\n${preamble}`);
  const { status, stderr } = await startProcess(process.execPath, ["example.js"], { cwd }).ended;
  expect.soft({ status, stderr }, body).toEqual({ status: 0, stderr: "" });
}

test.each(pages)("the examples in %s do as they say", async (_, examples) => {
  expect.hasAssertions();
  const folder = standInForRoot();
  for (const { language, body } of examples) await (language === "js" ? runModule : runConsole)(body, folder);
});
