import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { homeworkKit } from "../src/kit.js";

export const KIT = homeworkKit(1);

const fixture = (name) => readFileSync(new URL(`../src/fixtures/${name}.py`, import.meta.url), "utf8");
export const [RIGHT, STRONG, PYTEST] = ["right", "strong", "pytest_style"].map(fixture);
export const work = (code, tests) => ({ "hw5.py": code, "TestHw5.py": tests });

/** The system's comes first: one that pyenv has built takes half as long again. */
function findPython(program) {
  const found = ["/usr/bin/python3", "python3"].flatMap((python) => {
    try {
      return execFileSync(python, ["-c", `${program}; print(sys.executable)`], { stdio: "pipe" })
        .toString()
        .trim();
    } catch {
      return [];
    }
  });
  if (found.length === 0) throw new Error("These tests need a Python with pytest. On Debian, install python3-pytest.");
  return found[0];
}
const PYTHON = findPython("import sys, importlib.util as util; assert util.find_spec('pytest')");

const present = (files) => Object.entries(files).filter(([, content]) => content !== undefined);

/** Each value is a file's text, a number of zero bytes, or the files of a zip within. */
export function zip(files) {
  const encoded = (each) =>
    present(each).map(([name, content]) => [name, typeof content === "object" ? encoded(content) : content]);
  const program = `import io, json, sys, zipfile
def packed(files):
    if not isinstance(files, list): return bytes(files) if isinstance(files, int) else files
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files: archive.writestr(name, packed(content))
    return data.getvalue()
sys.stdout.buffer.write(packed(json.load(sys.stdin.buffer)))`;
  return execFileSync(PYTHON, ["-S", "-c", program], { input: JSON.stringify(encoded(files)) });
}

/** A folder with the marker in it, until the end of the file of tests. */
export function desk() {
  const folder = mkdtempSync(join(tmpdir(), "knight-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const put = (files, under = "") => {
    for (const [name, content] of present(files)) {
      mkdirSync(dirname(join(folder, under, name)), { recursive: true });
      writeFileSync(join(folder, under, name), content);
    }
  };
  const python = (...args) =>
    new Promise((resolve) => {
      const options = { cwd: folder, encoding: "buffer", env: { ...process.env, TMPDIR: folder } };
      execFile(PYTHON, args, options, (error, bytes, stderr) => {
        resolve({ status: error?.code ?? 0, bytes, stdout: bytes.toString(), stderr: stderr.toString() });
      });
    });
  put({ "grade.py": KIT["grade.py"] });
  return { folder, put, python, grade: (...args) => python("grade.py", ...args) };
}

export const cellsOf = (csv) =>
  csv
    .trimEnd()
    .split(/\r?\n/)
    .map((line) =>
      Array.from(`,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g), ([, quoted, plain]) => quoted ?? plain),
    );
