// Slow and obvious answers about patterned tours. Nothing here shares code with the product.
import { isLeap, pathFault } from "./oracle.js";

/** A path's moves as a text that ignores its direction and, if it is closed, its start. */
export function drawingOf(path) {
  const moves = path.map((square, step) => [square.join(), path[(step + 1) % path.length].join()].sort().join("-"));
  return moves.sort().join(" ");
}

export function symmetriesOf(path) {
  if (!isLeap(path[0], path.at(-1))) return [];
  // Doubled, so that the centre is whole.
  const centre = [0, 1].map((axis) => Math.min(...path.map((s) => s[axis])) + Math.max(...path.map((s) => s[axis])));
  const points = path.map(([row, col]) => [2 * row - centre[0], 2 * col - centre[1]]);
  const steps = new Map(points.map(([y, x], step) => [y * 1e6 + x, step]));
  const keeps = (map) => {
    const images = points.map(map).map(([y, x]) => steps.get(y * 1e6 + x));
    return images.every((step, at) => [1, path.length - 1].includes(Math.abs(step - images.at(at - 1))));
  };
  const half = keeps(([y, x]) => [-y, -x]);
  const opposite = points.every(
    ([y, x], step) => `${[-y, -x]}` === `${points[(step + path.length / 2) % path.length]}`,
  );
  const mirrors = [([y, x]) => [-y, x], ([y, x]) => [y, -x], ([y, x]) => [x, y], ([y, x]) => [-x, -y]];
  return [
    half && "half-turn",
    half && opposite && "eulerian",
    half && (!opposite || path.length === 2) && "bergholtian",
    keeps(([y, x]) => [x, -y]) && "quarter-turn",
    mirrors.some(keeps) && "mirror",
  ].filter(Boolean);
}

export function halvesOf({ rows, cols }, path) {
  const first = path.slice(0, Math.floor(path.length / 2));
  return {
    top: first.filter(([row]) => row < Math.floor(rows / 2)).length,
    left: first.filter(([, col]) => col < Math.floor(cols / 2)).length,
  };
}

export function isIndian({ rows, cols }, path, lines) {
  const [down, right] = lines === "rows" ? [Math.ceil(rows / 2), 0] : [0, Math.ceil(cols / 2)];
  const repeats = (sign) =>
    path
      .slice(0, path.length / 2)
      .every(([row, col], step) => `${[row + sign * down, col + sign * right]}` === `${path[step + path.length / 2]}`);
  return path.length % 2 === 0 && (repeats(1) || repeats(-1));
}

/** Whether a valid path meets all the rules. */
export function meetsRules(board, path, { start, end, closed, symmetry, indian, halves = {} }) {
  return (
    (!start || `${start}` === `${path[0]}`) &&
    (!end || `${end}` === `${path.at(-1)}`) &&
    (!closed || isLeap(path[0], path.at(-1))) &&
    Object.entries(halves).every(([name, wanted]) => halvesOf(board, path)[name] === wanted) &&
    (!indian || isIndian(board, path, indian)) &&
    (!symmetry || symmetriesOf(path).includes(symmetry))
  );
}

/** What is wrong with a path under all the rules, or null. */
export function patternFault(board, path, rules) {
  return pathFault(board, path, rules) ?? (meetsRules(board, path, rules) ? null : "wrong pattern");
}
