import { stripVTControlCharacters } from "node:util";
import { frameOf } from "../src/editor/views/frame.js";
import { ESC } from "./editor.js";

/** The lines that a terminal would show, without their colours. */
export function screenOf(state) {
  return frameOf(state).map((line) =>
    line
      .split(new RegExp(`${ESC}\\[(?=\\d+G)`))
      .slice(1)
      .reduce((shown, patch) => {
        const left = Number.parseInt(patch, 10) - 1;
        const text = stripVTControlCharacters(patch.slice(patch.indexOf("G") + 1));
        return shown.padEnd(left).slice(0, left) + text + shown.slice(left + text.length);
      }, ""),
  );
}

/** The mouse's report for the square with this name, found from the coordinates on the screen. */
export function mouseAt(state, name, code = 0, last = "M") {
  const [, file, rank] = /([a-z]+)(\d+)/.exec(name);
  const lines = screenOf(state);
  const y = lines.findIndex((line) => new RegExp(`^ *${rank}\\b`).test(line));
  const files = lines.find((line) => /^ +([a-z]{1,2} +){4}/.test(line));
  return `${ESC}[<${code};${files.indexOf(` ${file} `) + 2};${y + 1}${last}`;
}
