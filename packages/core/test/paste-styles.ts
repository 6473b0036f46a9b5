// How programs, lessons and forums print a path: `{rows, cols, path}` in, text out.
export function gridOf({ rows, cols, path }, first = 1) {
  const grid = Array.from({ length: rows }, () => Array(cols).fill(null));
  for (const [step, [row, col]] of path.entries()) grid[row][col] = step + first;
  return grid;
}

const lines = (spell, first) => (tour) => gridOf(tour, first).map(spell).join("\n");
const aligned = (row, width = 3) => row.map((cell) => String(cell).padStart(width)).join("");
const names = ({ rows, path }) => path.map(([row, col]) => String.fromCharCode(97 + col) + (rows - row));
const pairs =
  (spell, between, first = 0) =>
  ({ path }) =>
    path.map(([row, col], step) => spell(row + first, col + first, step + 1)).join(between);
const cells = ({ cols, path }, first = 0) => path.map(([row, col]) => row * cols + col + first);
const wrapped = (items, each, between) =>
  items
    .map(
      (item, at) => item + (at === items.length - 1 ? "" : at % each === each - 1 ? `${between.trimEnd()}\n` : between),
    )
    .join("");
const rowsIn = (tour, open, between, close, joint) =>
  gridOf(tour)
    .map((row) => open + row.join(between) + close)
    .join(joint);

export const GRID_STYLES = {
  "aligned columns": lines((row) => aligned(row)),
  "columns from 0": lines((row) => aligned(row, 4), 0),
  "zero-padded numbers": lines((row) => row.map((step) => String(step).padStart(2, "0")).join(" ")),
  CSV: lines((row) => row.join(",")),
  "tabs, with one after each": lines((row) => `${row.join("\t")}\t`),
  "double-spaced rows": lines((row) => `${aligned(row)}\n`),
  "boxes in brackets": lines((row) => row.map((step) => `[${String(step).padStart(2)}]`).join("")),
  "a ruled table": lines(
    (row) => `|${row.map((step) => String(step).padStart(3)).join(" |")} |\n+${"----+".repeat(row.length)}`,
  ),
  "a log": lines((row, at) => `2025-01-07 10:15:0${at},120 INFO solver: ${aligned(row)}`),
  "a log with tags": lines((row) => `[main] DEBUG ${aligned(row)}`),
  "named rows": lines((row, at) => `Row ${at}: ${row.join(" ")}`),
  "assigned rows": lines((row, at) => `board[${at}] = [${row.join(", ")}];`),
  "lettered rows and columns": (tour) =>
    `  ${aligned([..."ABCDEFGHIJKL"].slice(0, tour.cols))}\n${lines((row, at) => `${"ABCDEFGH"[at]} ${aligned(row)}`)(tour)}`,
  "an R matrix": (tour) =>
    `     ${gridOf(tour)[0]
      .map((_, col) => ` [,${col + 1}]`)
      .join("")}\n${lines((row, at) => `[${at + 1},] ${aligned(row, 5)}`)(tour)}`,
  "a Julia matrix": (tour) => `${tour.rows}×${tour.cols} Matrix{Int64}:\n${lines((row) => aligned(row, 4))(tour)}`,
  "nested lists": (tour) => `[${rowsIn(tour, "[", ", ", "]", ", ")}]`,
  "nested tuples": (tour) => `(${rowsIn(tour, "(", ", ", ")", ", ")})`,
  "Scala lists": (tour) => `List(${rowsIn(tour, "List(", ", ", ")", ", ")})`,
  "Rust vectors": (tour) => `vec![${rowsIn(tour, "vec![", ", ", "]", ", ")}]`,
  "a forum's table": (tour) => `[table]\n${rowsIn(tour, "[tr][td]", "[/td][td]", "[/td][/tr]", "\n")}\n[/table]`,
  "a Lisp array": (tour) => `#2A(${rowsIn(tour, "(", " ", ")", " ")})`,
  "a Go slice": (tour) => `[${rowsIn(tour, "[", " ", "]", " ")}]`,
  "a Java program": (tour) =>
    `static int[] dx = {2, 1, -1, -2, -2, -1, 1, 2};\nstatic int[] dy = {1, 2, 2, 1, -1, -2, -2, -1};\nstatic int[][] want = {\n${rowsIn(tour, "    {", ", ", "}", ",\n")}\n};`,
  "a NumPy array with a type": (tour) => `array([${rowsIn(tour, "[", ", ", "]", ",\n       ")}], dtype=int32)`,
  "an HTML table": (tour) => `<table>\n${rowsIn(tour, "<tr>\n <td>", "</td>\n <td>", "</td>\n</tr>", "\n")}\n</table>`,
  "a wiki table, a cell a line": (tour) => `{| border="1"\n${rowsIn(tour, "|-\n| ", "\n| ", "", "\n")}\n|}`,
  "a LaTeX table": (tour) =>
    `\\begin{tabular}{|${"c|".repeat(tour.cols)}}\n\\hline\n${rowsIn(tour, "", " & ", " \\\\ \\hline", "\n")}\n\\end{tabular}`,
  "a starred start": (tour) =>
    lines((row) =>
      aligned(
        row.map((step) => (step === 1 ? "*1*" : step)),
        4,
      ),
    )(tour),
  "one list of steps": (tour) => `order: ${gridOf(tour).flat().join(" ")}`,
};

export const LIST_STYLES = {
  names: (tour) => names(tour).join(" "),
  "wrapped names with arrows": (tour) => wrapped(names(tour), 8, " -> "),
  "quoted names": (tour) => `["${names(tour).join('","')}"]`,
  "capitals with dashes": (tour) => wrapped(names(tour), 10, "-").toUpperCase(),
  "numbered names": (tour) =>
    wrapped(
      names(tour).map((name, step) => `${step + 1}.${name}`),
      6,
      " ",
    ),
  sentences: (tour) =>
    names(tour)
      .slice(1)
      .map((name, step) => `Move ${step + 1}: the knight goes from ${names(tour)[step]} to ${name}`)
      .join("\n"),
  "a line a visit": (tour) =>
    names(tour)
      .map((name) => `visiting ${name}`)
      .join("\n"),
  tuples: (tour) => `[${pairs((row, col) => `(${row}, ${col})`, ", ")(tour)}]`,
  "tuples from 1": pairs((row, col) => `(${row},${col})`, " -> ", 1),
  "braces from 1": (tour) => `{${pairs((row, col) => `{${row}, ${col}}`, ", ", 1)(tour)}}`,
  "steps with tuples": pairs((row, col, step) => `Step ${step}: (${row}, ${col})`, "\n"),
  "rows and columns by name": pairs((row, col, step) => `${step}: row ${row}, column ${col}`, "\n", 1),
  records: (tour) => `[${pairs((row, col) => `Square(row=${row}, col=${col})`, ", ")(tour)}]`,
  "x and y": pairs((row, col, step) => `Move ${step}: x=${col} y=${row}`, "\n"),
  "JSON points": ({ path }) => JSON.stringify(path.map(([y, x]) => ({ x, y }))),
  "squares by step": (tour) => `{${pairs((row, col, step) => `${step}: (${row}, ${col})`, ", ")(tour)}}`,
  "steps by square": (tour) =>
    `{${gridOf(tour)
      .flatMap((steps, row) => steps.map((step, col) => `(${row}, ${col}): ${step}`))
      .join(", ")}}`,
  assignments: pairs((row, col, step) => `board[${row}][${col}] = ${step}`, "\n"),
  YAML: (tour) => `path:\n${pairs((row, col) => `  - row: ${row}\n    col: ${col}`, "\n")(tour)}`,
  XML: (tour) => `<tour><sq>${names(tour).join("</sq><sq>")}</sq></tour>`,
  "a list of rows above one of columns": ({ path }) =>
    `rows = [${path.map(([row]) => row)}]\ncols = [${path.map(([, col]) => col)}]`,
  "JSON steps": (tour) => JSON.stringify(names(tour).map((square, step) => ({ move: step + 1, square }))),
  "JSON Lines": pairs((row, col, step) => JSON.stringify({ step, row, col }), "\n"),
  "a database's answer": (tour) =>
    `step | row | col\n-----+-----+----\n${pairs((row, col, step) => `${step} | ${row} | ${col}`, "\n")(tour)}\n(${tour.path.length} rows)`,
  "bare pairs": pairs((row, col) => `${row},${col}`, " "),
  "a pair a line": pairs((row, col) => `${row} ${col}`, "\n", 1),
  "a step and a pair a line": pairs((row, col, step) => `${step} ${row} ${col}`, "\n"),
  "Prolog pairs": (tour) => `Path = [${pairs((row, col) => `${row}/${col}`, ", ", 1)(tour)}].`,
  "dashed pairs": (tour) => `[${pairs((row, col) => `${row}-${col}`, ",", 1)(tour)}]`,
  indices: (tour) => cells(tour).join(" "),
  "wrapped indices from 1": (tour) => wrapped(cells(tour, 1), 10, ", "),
  "indices with arrows": (tour) => `Path: ${cells(tour).join(" -> ")}`,
};

const diagram =
  (spell, [knight, pawn, empty] = "kp-") =>
  (puzzle) =>
    gridOf(puzzle)
      .map((row, at) =>
        spell(
          row.map((step) => (step === 1 ? knight : step ? pawn : empty)),
          at,
        ),
      )
      .join("\n");
const tuples = ({ path }) => path.map((square) => `(${square.join(", ")})`);

/** The path's first square has the knight, and each other a pawn. */
export const PUZZLE_STYLES = {
  tight: diagram((row) => row.join("")),
  spaced: diagram((row) => row.join(" "), "NP."),
  commented: diagram((row, at) => `    #${at} ${row.join(" ")}`),
  framed: diagram((row, at) => `${8 - at} | ${row.join(" | ")} |`, "♘♟ "),
  cells: diagram((row) => row.join(";"), ["K", "p", ""]),
  strings: diagram((row) => `  "${row.join("")}",`),
  pieces: (puzzle) => `Knight: ${names(puzzle)[0]}\nPawns: ${names(puzzle).slice(1).join(", ")}`,
  python: (puzzle) => `p_idxs = {${tuples(puzzle).slice(1).join(", ")}}\nk_idx = ${tuples(puzzle)[0]}`,
  fen: (puzzle) =>
    `${diagram(
      (row) => row.join(""),
      "Np-",
    )(puzzle)
      .replace(/-+/g, (gap) => gap.length)
      .replaceAll("\n", "/")} w - - 0 1`,
};

export const SURROUNDINGS = [
  ...["", "Here is what I got:", "Is this right?", "$ python3 solve.py", "Enter the seed: 8", "Found a tour!"],
  ...["Elapsed: 0.42 s", "Tried 1532 positions, 17 dead ends", "Puzzle 3", "==========", "```", "True", "42"],
  ...[
    "Starting from a1",
    "It ends at (2, 3), I think",
    "Posted 12/03/2024 by knight99",
    "Der Springer zieht",
    "# output",
  ],
];
