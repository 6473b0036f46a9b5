import { describe, expect, it } from "vitest";
import { createBoard } from "../board/board.js";
import { puzzleId } from "../puzzle/id.js";
import { parseBoard, parseBoards, parseDocument, parseGrid, parseTour } from "./parse.js";

const ROWS = ["--------", "--------", "--------", "p-------", "---p----", "-p------", "--p-----", "k-------"];
const PAWNS = JSON.parse("[[3,0],[4,3],[5,1],[6,2]]");
const BOARD = createBoard({ knight: [7, 0], pawns: PAWNS });
const FEN = "8/8/8/p7/3p4/1p6/2p5/N7";
const PLAIN = ROWS.join("\n");
const PYTHON = "k_idx = (7, 0)\np_idxs = {(3, 0), (4, 3), (5, 1), (6, 2)}";

const rows = (spell, between = "\n") => ROWS.map((row, index) => spell([...row], index)).join(between);
const SPACED = rows((marks) => marks.join(" "));
const CSV = rows((marks) => marks.join(",").replaceAll("-", ""));
const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

describe("one puzzle, however it is written", () => {
  it.each(
    Object.entries({
      "old Mac line ends": ROWS.join("\r"),
      "UTF-16 with no mark": Buffer.from(PLAIN, "utf16le"),
      "big-endian UTF-16": utf16be(`\ufeff${SPACED}`),
      "UTF-16 taken for UTF-8": Buffer.from(`\ufeff${SPACED}`, "utf16le").toString(),
      "Windows-1252 dashes": Buffer.from(`\xdcbung\n${SPACED.replaceAll("-", "\x96")}`, "latin1"),
      "non-breaking spaces and minus signs": SPACED.replaceAll(" ", "\u00a0").replaceAll("-", "−"),
      "a word processor's ellipses": PLAIN.replaceAll("-", ".").replaceAll("...", "…"),
      "full-width letters": PLAIN.replaceAll("-", "．").replaceAll("p", "ｐ"),
      "a terminal's colours": SPACED.replaceAll("p", "\x1b[1;31mp\x1b[0m"),
      "emoji figurines": SPACED.replaceAll("p", "♟\ufe0f").replace("k", "♞"),
      "figurine kings": SPACED.replace("-", "♚"),
      capitals: PLAIN.toUpperCase(),
      underscores: PLAIN.replaceAll("-", "_"),
      "indented with tabs": rows((marks) => `\t${marks.join("")}`),
      "double spacing": ROWS.join("\n\n"),
      "one blank line inside": PLAIN.replace("p-------\n", "p-------\n\n"),
      "a comment inside": PLAIN.replace("p-------\n", "p-------\n# the lower half\n"),
      "a title as wide as the board": `Springer\n${PLAIN}`,
      "a title of a piece's letters": `Knapping\n${PLAIN}`,
      "a Chinese title": `第3题\n${SPACED}`,
      "a legend": `${SPACED}\nk: knight\np: pawn`,
      "an underlined title": `My third puzzle\n---------------\n${PLAIN}`,
      "a short underlined title": `Drill\n-----\n${PLAIN}`,
      "a title among dashes": `--- Puzzle 3 ---\n${SPACED}`,
      "a title with a size": `Puzzle 3 - 8 x 8\n${SPACED}`,
      "a title with squares": `Knight on a1, and 4 pawns (easy)\n${SPACED}`,
      "a date, a number and a size above": `2024-03-01\n#12\n8x8\n${PLAIN}`,
      "words below": `${SPACED}\nWhite to move.\n\n17`,
      "a Markdown fence": `## Week 2\n\n\`\`\`text\n${PLAIN}\n\`\`\`\n`,
      "a docstring": `"""\n${PLAIN}\n"""`,
      "# comments": rows((marks) => `# ${marks.join(" ")}`),
      "tight # comments": rows((marks) => `#${marks.join("")}`),
      "// comments": rows((marks) => `// ${marks.join("")}`),
      "a quoted email": rows((marks) => `> > ${marks.join(" ")}`),
      "a remark on each row": rows((marks, row) => `${marks.join("")}  # row ${row}`),
      "named rows": rows((marks, row) => `Row ${row}: ${marks.join(" ")}`),
      "labels all round": `  a b c d e f g h\n${rows((marks, row) => `${8 - row} ${marks.join(" ")} ${8 - row}`)}\n  a b c d e f g h`,
      "tight labels": `${rows((marks, row) => `${8 - row} ${marks.join("")}`)}\n  abcdefgh`,
      "Black's side": `${[...rows((marks, row) => `${marks.join(" ")} ${8 - row}`)].reverse().join("")}\n  h g f e d c b a`,
      "a tight frame": `+--------+\n${rows((marks) => `|${marks.join("")}|`)}\n+--------+`,
      "a frame of dashes": `----------\n${rows((marks) => `|${marks.join("")}|`)}\n----------`,
      "rules above and below": `---------------\n${SPACED}\n---------------`,
      "box drawing": `┌─┬─┐\n${rows((marks) => `│${marks.join("│").replaceAll("-", " ")}│`, "\n├─┼─┤\n")}\n└─┴─┘`,
      "a box for each square": rows((marks) => `[${marks.join("][").replaceAll("-", " ")}]`),
      "a Markdown table": `| |a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|-|\n${rows((marks, row) => `|${8 - row}|${marks.join("|").replaceAll("-", " ")}|`)}`,
      "two-letter pieces": SPACED.replaceAll("-", "--").replaceAll("p", "bP").replace("k", "wN"),
      "one line with slashes": ROWS.join("/"),
      "one line with spaces": ROWS.join(" "),
      "written line breaks": `"${ROWS.join("\\n")}"`,
      "homework run together": `# 01234567 ${rows((marks, row) => `#${row}${marks.join("")}`, " ")}`,
      "typeset homework": `Consider an $8$x$8$ board:$$# $01234567$\n\n${rows((marks, row) => `#$${row}${marks.join("").replace(/[pk]/, "$$ $& $$")}$`, "\n\n").replace("\n\n", " Row $0$: $(0,0),...(0,7)$ ")}\n\nk$\\_$idx $=(7,0)$ # Knight p$\\_$idxs $=\\{(3,0),(4,3),(5,1),(6,2)\\}$ # Pawns`,
      CSV: CSV,
      "quoted CSV": rows((marks) => `"${marks.join('","').replaceAll("-", "")}"`),
      "CSV with words": CSV.replaceAll("p", "Pawn").replace("k", "Knight"),
      "CSV with a title and a spacer": `sep=,\nWeek 2,,,,,,,\n,,,,,,,\n${CSV}\n,,,,,,,`,
      "CSV with trailing commas": rows((marks) => `${marks.join(",").replaceAll("-", "")},`),
      "CSV with labels": `,A,B,C,D,E,F,G,H\n${rows((marks, row) => `${row + 1},${marks.join(",").replaceAll("-", "")}`)}`,
      "CSV with a column of remarks": rows(
        (marks, row) => `${marks.join(",").replaceAll("-", "")}${row > 2 ? ",checked" : ","}`,
      ),
      "CSV with labels and gaps": `Week 2,,,,,,,,\n,,,,,,,,\n,a,b,c,d,e,f,g,h\n${rows((marks, row) => `${8 - row},${marks.join(",").replaceAll("-", "")}`)}\n,,,,,,,,`,
      "a FEN in a program": `board = chess.Board("${FEN} w - - 0 1")`,
      TSV: CSV.replaceAll(",", "\t"),
      "Python rows": `board = [\n${rows((marks) => `  ['${marks.join("', '")}'],`)}\n]`,
      "printed Python rows": rows((marks) => `['${marks.join("', '")}']`),
      "Python strings": `rows = [\n${rows((marks) => `  "${marks.join("")}",`)}\n]`,
      "Python with types": "k_idx: tuple[int, int] = (7, 0)\np_idxs: set = set([(3, 0), (4, 3), (5, 1), (6, 2)])",
      "Python with other names": "pawns = [\n  [3, 0],  # first\n  [4, 3],\n  [5, 1],\n  [6, 2],\n]\nknight_pos = 7, 0",
      "Python in a test": `def test_it(self):\n  # p_idxs = {(0, 0)}\n  ${PYTHON}\n  self.assertTrue(solveable(p_idxs, k_idx))`,
      "Python commented out": PYTHON.replace(/^/gm, "# "),
      "YAML commented out": "# knight: [7, 0]\n# pawns:\n#   - [3, 0]\n#   - [4, 3]\n#   - [5, 1]\n#   - [6, 2]",
      "CSV commented out": CSV.replace(/^/gm, "# "),
      "Python on one line": PYTHON.replace("\n", "; "),
      "Python keywords": "assert solveable(k_idx=(7,0), p_idxs={(3,0),(4,3),(5,1),(6,2)}) == True",
      "bare arguments": "{(3,0),(4,3),(5,1),(6,2)}, (7,0)",
      "a Python dict": "{'k_idx': (7, 0), 'p_idxs': {(3, 0), (4, 3), (5, 1), (6, 2)}}",
      "a sentence": "Knight on a1, pawns on a5, b3, c2 and d4.",
      "a longer sentence": "The knight is on a1 and the pawns are on a5, b3, c2 and d4.",
      "bold labels": "- **Knight:** a1\n- **Pawns:** a5, b3, c2, d4",
      "a row and a column a piece": `piece,row,col\nknight,7,0\npawn,${PAWNS.join("\npawn,")}`,
      "a piece a line": "knight a1\npawn a5\npawn b3\npawn c2\npawn d4",
      "a piece a row": "piece,square\nknight,a1\npawn,a5\npawn,b3\npawn,c2\npawn,d4",
      sides: "White: Kh1, Na1\nBlack: Kh8, a5, b3, c2, d4",
      "piece letters": "Na1 Pa5 Pb3 Pc2 Pd4",
      "small piece letters": "na1, pa5, pb3, pc2, pd4",
      "figurines and squares": "♘a1 ♟a5 ♟b3 ♟c2 ♟d4",
      "bare pairs": "KNIGHT: 7,0\nPAWNS: 3,0 4,3 5,1 6,2",
      YAML: "size: 8x8\nknight: [7, 0]\npawns:\n  - [3, 0]\n  - [4, 3]\n  - [5, 1]\n  - [6, 2]",
      "a labelled FEN": `Week 2\nFEN: "${FEN} w - - 0 1"`,
      "a FEN in capitals": `${FEN} W - - 0 1`.toUpperCase(),
      EPD: `${FEN} w - - bm Nxc2; id "drill 1";`,
      "a FEN under its diagram": `${SPACED}\n\nFen: ${FEN} w - - 0 1`,
      "an analysis URL": `https://lichess.org/analysis/standard/${FEN}_w_-_-_0_1`,
      "an escaped URL": `https://www.chess.com/analysis?fen=${encodeURIComponent(`${FEN} w - - 0 1`)}&tab=analysis`,
      "PGN with variations": `[FEN "${FEN} w - - 0 1"]\n1.Nxc2! $1 (1.Nxb3 -- {no :)} (1... Z0)) 1...-- ; so\n2.Nxd4 1-0`,
      "JSON with names": '{"Knight": "a1", "Pawns": ["a5", "b3", "c2", "d4"]}',
      "JSON with objects": JSON.stringify({
        knight: { row: 7, col: 0 },
        pawns: PAWNS.map(([row, col]) => ({ row, col })),
      }),
      JavaScript: `// mine\n{ knight: [7, 0], /* four */ pawns: ${JSON.stringify(PAWNS)}, }`,
      "JSON in curly quotes": `{“knight”: [7, 0], “pawns”: ${JSON.stringify(PAWNS)}}`,
      "JSON under a title": `Puzzle (hard)\n{"title": "“A”", "knight": [7, 0], "pawns": ${JSON.stringify(PAWNS)}}`,
      "JSON rows": JSON.stringify({ board: ROWS }),
      "a generated puzzle": JSON.stringify({ id: "x", board: PLAIN, solution: null, difficulty: null }),
      "JSON in a wrapper": JSON.stringify({ data: [{ fen: FEN }] }),
      "a block comment": `/**\n${rows((marks) => ` * ${marks.join(" ")}`)}\n */`,
      "a block comment with no margin": `/* ${SPACED} */`,
      "a web page's block": `<pre>${SPACED}</pre>`,
      "a web page's comment": `<!--\n${SPACED}\n-->`,
      "an underline as wide as the board": `Puzzle 1\n--------\n${PLAIN}`,
      "its size on the first line": `8 8\n${PLAIN}`,
      "spaced rows on one line": rows((marks) => marks.join(" "), " / "),
      "two-letter pieces between bars": rows((marks) => `|${marks.join("|")}|`)
        .replaceAll("-", "--")
        .replaceAll("p", "bP")
        .replace("k", "wN"),
      "boxes with ranks on the right": rows(
        (marks, row) => ` | ${marks.join(" | ").replaceAll("-", " ")} | ${8 - row}`,
        "\n +---+---+\n",
      ),
      "light and dark squares": rows((marks, row) =>
        marks.map((mark, col) => (mark === "-" ? "□■"[(row + col) % 2] : mark)).join(" "),
      ),
      "pawns before the knight": "There are pawns on a5, b3, c2, d4 and a knight on a1.",
      "pieces with colours": "wNa1 bPa5 bPb3 bPc2 bPd4",
      "a square, then its piece": "square,piece\na1,knight\na5,pawn\nb3,pawn\nc2,pawn\nd4,pawn",
      "a column, then a row": `piece,col,row\nknight,0,7\n${PAWNS.map(([row, col]) => `pawn,${col},${row}`).join("\n")}`,
      "a FEN with spaces": FEN.replaceAll("/", " / "),
      "a forum's FEN": `[fen]${FEN}[/fen]`,
      "JSON by square": '{"a1": "wN", "a5": "bP", "b3": "bP", "c2": "bP", "d4": "bP"}',
      "JSON with a list of rows": JSON.stringify({ rows: ROWS }),
      "an id": ` ${puzzleId(BOARD)}\n`,
      "an id under a title": `Week 2\n${puzzleId(BOARD)}\n`,
    }),
  )("%s", (_, input) => {
    expect(parseBoard(input)).toEqual(BOARD);
  });
});

const GRID = JSON.parse("[[1,4,7,10],[12,9,2,5],[3,6,11,8]]");
const PATH = JSON.parse("[[0,0],[1,2],[2,0],[0,1],[1,3],[2,1],[0,2],[2,3],[1,1],[0,3],[2,2],[1,0]]");
const NAMES = PATH.map(([row, col]) => "abcd"[col] + (3 - row));
const grid = (spell, between = "\n") => GRID.map(spell).join(between);

describe("one tour, however it is written", () => {
  it.each(
    Object.entries({
      "under a sentence": `A tour of 12 squares, from a3 to a2.\n${grid((row, at) => `${3 - at}  ${row.join(" ")}`)}\n   a b c d`,
      "after a word": `about ${grid((row) => row.join(","))}`,
      "as one list with no size": GRID.flat().join(" "),
      "quoted, under a year": `1759\n${grid((row) => row.join(" "))}`.replace(/^/gm, "> "),
      "under a year": `Euler\n1759\n${grid((row) => row.join(" "))}`,
      "with its moves below": `${grid((row) => row.join(" "))}\n\n${NAMES.join(" ")}`,
      "with numbers for labels": `  0 1 2 3\n${grid((row, at) => `${at} ${row.join(" ")}`)}`,
      "from pandas": `,0,1,2,3\n${grid((row, at) => `${at},${row.join(".0,")}.0`)}`,
      "with named columns": `col1,col2,col3,col4\n${grid((row) => row.join(","))}`,
      "under two titles": `Tours,,,\n,,,\nEuler,,,\n,,,\na,b,c,d\n${grid((row) => row.join(","))}\n,,,\n,,,`,
      "with its files reversed": `d,c,b,a\n${grid((row) => row.toReversed().join(","))}`,
      "with exponents": grid((row) => row.map((step) => step.toExponential(4)).join(" ")),
      "with bare exponents": grid((row) => row.map((step) => step.toExponential()).join(" ")),
      "from NumPy": `[[${grid((row) => row.join(". "), ".]\n [")}.]]`,
      "as a NumPy array": `array([[${grid((row) => row.join(", "), "],\n       [")}]])`,
      "as printed lists": grid((row) => `[${row.join(", ")}]`),
      "as a C array": `{{${grid((row) => row.join(", "), "},\n {")}}}`,
      "from LaTeX": grid((row) => `${row.join(" & ")} \\\\`),
      "with spaces after commas": grid((row) => row.join(", ")),
      "away from a sheet's corner": `;;;;;\n${grid((row) => `;${row.join(";")};`, "\n;;;;;\n")}`,
      boxed: grid((row) => `| ${row.join(" | ")} |`, "\n+----+----+\n"),
      "between rules": grid((row) => `| ${row.join(" | ")} |`, "\n|-----------|\n"),
      "commented out": grid((row) => `# ${row.join(" ")}`),
      "on one line": grid((row) => row.join(" "), " / "),
      "from MATLAB": `[${grid((row) => row.join(" "), "; ")}]`,
      "between dashes": grid((row) => row.join("-")),
      "under its size": `3 4\n${grid((row) => row.join(" "))}`,
      "with a bold start": grid((row) => `| ${row.join(" | ")} |`).replace("1", "**1**"),
      "with a remark in a far cell": grid((row, at) => `${row},,${at === 0 ? "start here" : ""}`),
      "as records in another order": `row,col,step\n${grid((row, at) => row.map((step, col) => [at, col, step]).join("\n"))}`,
      "as columns, then rows": `col,row\n${PATH.map(([row, col]) => [col, row]).join("\n")}`,
      "as a list in two columns": NAMES.slice(0, 6)
        .map((name, at) => `${at + 1}. ${name}   ${at + 7}. ${NAMES[at + 6]}`)
        .join("\n"),
      "as a JSON grid": JSON.stringify({ name: "Euler", grid: GRID }),
      "as a solved answer": JSON.stringify({ status: "solved", path: PATH, unique: true }),
      "as JSON pairs": JSON.stringify(PATH),
      "as JSON names": JSON.stringify(NAMES),
      "as a Python list": `[${PATH.map((square) => `(${square})`).join(", ")}]`,
      "as a named list": `tour = ${JSON.stringify(PATH)}`,
      "as a pair a line": PATH.map((square) => `[${square}]`).join("\n"),
      "as bare pairs": PATH.join(" "),
      "as CSV pairs": `row,col\n${PATH.join("\n")}`,
      "as numbered CSV pairs": `step,row,col\n${PATH.map((square, step) => `${step + 1},${square}`).join("\n")}`,
      "as a name a line": `My tour\n${NAMES.join("\n")}`,
      "as numbered moves": NAMES.map((name, step) => `${step + 1}. N${name}`).join(" "),
      "as a numbered list": NAMES.map((name, step) => `${step + 1}) ${name}`).join("\n"),
      "as steps": NAMES.map((name, step) => `Step ${step + 1}: ${name}`).join("\n"),
      "in German": NAMES.map((name) => `S${name}`).join(" "),
      "as captures": `N${NAMES.join("x")}`,
      "with arrows": `Euler: ${NAMES.join(" → ")}.`,
      "with commas, in capitals": NAMES.join(",").toUpperCase(),
      "run together": NAMES.join(""),
      "from and to": NAMES.slice(1)
        .map((name, step) => `${NAMES[step]}-${name}`)
        .join(", "),
      "after its start": `Start: a3\n${NAMES.slice(1).join(" ")}`,
      "over several lines": `${NAMES.slice(0, 6).join("-")}-\n${NAMES.slice(6).join("-")}`,
    }),
  )("%s", (_, input) => {
    expect(parseTour(input)).toMatchObject({ rows: 3, cols: 4, path: PATH });
  });

  it("reads the labels of files beyond z", () => {
    const files = [..."abcdefghijklmnopqrstuvwxyz", "aa", "ab", "ac"];
    expect(parseTour(`1  1  ${"-  ".repeat(28)}\n   ${files.join("  ")}`)).toMatchObject({ rows: 1, cols: 29 });
  });

  it("folds a flat list to the size given", () => {
    expect(parseTour(GRID.flat().join("\n"), { size: { rows: 3, cols: 4 } }).path).toEqual(PATH);
  });

  it("drops the square that closes a tour, and says so", () => {
    const notes = [];
    const { path } = parseTour("a1 b3 c1 a2 c3 b1 a3 c2 a1", { onNote: (note) => notes.push(note) });
    expect([path.length, notes]).toEqual([8, [expect.stringContaining("closed tour")]]);
  });

  it("keeps a wrong grid as it is, for checking", () => {
    expect(parseTour("1 2 3\n4 5 6\n7 8 9").grid).toEqual(JSON.parse("[[1,2,3],[4,5,6],[7,8,9]]"));
    expect(parseTour("1 4 7\n6 # 2\n3 8 8").grid).toEqual(JSON.parse("[[1,4,7],[6,null,2],[3,8,8]]"));
  });

  it("keeps a square that is off the board, for checking", () => {
    expect(parseTour("(0,0) (-1,2)")).toEqual({ rows: 1, cols: 3, path: JSON.parse("[[0,0],[-1,2]]") });
    expect(() => parseDocument("(0,0) (-1,2)")).toThrow(/is off the/);
  });

  it("counts captures from the knight", () => {
    expect(parseDocument("N . .\n. . 1\n2 . .")).toMatchObject({
      kind: "board",
      path: JSON.parse("[[0,0],[1,2],[2,0]]"),
    });
  });
});

describe("partly numbered grids", () => {
  it.each([
    "1 . . .\n. . 2 .\n. . . .",
    "1 - - -\n- - 2 -\n- - - -",
    "01 -- -- --\n-- -- 02 --\n-- -- -- --",
    "1 0 0 0\n0 0 2 0\n0 0 0 0",
    "0 -1 -1 -1\n-1 -1 1 -1\n-1 -1 -1 -1",
    "1 ? ? ?\n? ? 2 ?\n? ? ? ?",
    "1 _ _ _\n_ _ 2 _\n_ _ _ _",
    "1 * * *\n* * 2 *\n* * * *",
    "1 [ ] [ ] [ ]\n[ ] [ ] 2 [ ]\n[ ] [ ] [ ] [ ]",
    "|01|--|--|--|\n|--|--|02|--|\n|--|--|--|--|",
    "1...\n..2.\n....",
    "3 1 . . .\n2 . . 2 .\n1 . . . .\n  a b c d",
    "[[1,null,null,null],[null,null,2,null],[null,null,null,null]]",
  ])("reads %j", (text) => {
    expect(parseGrid(text)).toEqual(JSON.parse("[[1,0,0,0],[0,0,2,0],[0,0,0,0]]"));
  });

  it("asks whether empty cells at an edge are blanks, and whether one of two marks is a hole", () => {
    expect(() => parseGrid("1,,,\n,,2,\n,,,")).toThrow(/blanks or a margin, so the grid is 3x4 or 3x3/);
    expect(parseGrid("1,,,\n,,2,\n,,,", { size: { rows: 3, cols: 4 } })[1]).toEqual([0, 0, 2, 0]);
    expect(() => parseGrid("1 __ .\n__ __ 5")).toThrow(/"__" and "." could each be a blank or a hole/);
    expect(parseGrid("1 __ .\n__ __ 5", { marks: ".=hole" })[0]).toEqual([1, 0, null]);
  });

  it("reads one empty box", () => {
    expect(parseGrid("||")).toEqual([[0]]);
  });

  it("takes a dash for a hole beside other blanks", () => {
    expect(parseGrid("1 . .\n. - 2\nx . #")).toEqual(JSON.parse("[[1,0,0],[0,null,2],[null,0,null]]"));
  });

  it("keeps neighbours that count up, when they are not labels", () => {
    expect(parseGrid("1,2,,\n,,,\n,,,12")[0]).toEqual([1, 2, 0, 0]);
    expect(parseGrid("1 . .\n2 . .\n. . .").map((row) => row[0])).toEqual([1, 2, 0]);
  });
});

describe("shapes", () => {
  const ring = createBoard({
    rows: 3,
    cols: 3,
    pawns: JSON.parse("[[0,0],[0,1],[0,2],[1,0],[1,2],[2,0],[2,1],[2,2]]"),
  });
  it.each(["ppp\np-p\nppp", "111\n101\n111", "1 1 1\n1 0 1\n1 1 1", "[[1,1,1],[1,0,1],[1,1,1]]", "ppp\npxp\nppp"])(
    "reads %j",
    (text) => expect(parseBoard(text)).toEqual(ring),
  );

  it.each(["###\n#.#\n###", "...\n.#.\n...", "# # #\n# - #\n# # #", "XXX\nX.X\nXXX", "ooo\noxo\nooo"])(
    "says which mark it took for the squares of %j",
    (text) => {
      const notes = [];
      expect(parseBoard(text, { onNote: (note) => notes.push(note) })).toEqual(ring);
      expect(notes).toEqual([expect.stringContaining("`marks`")]);
    },
  );

  it.each(["###\n# #\n###", "A ring\n  * * *\n  *   *\n  * * *\n"])("reads the picture %j", (text) => {
    expect(parseBoard(text)).toEqual(ring);
  });

  it.each(["  #\n ###\n#####\n ###\n  #", "#\n##\n###\n####", "#\n#\n###"])(
    "keeps the tips of the picture %j",
    (text) => {
      expect(parseBoard(text)).toEqual(parseBoard(text.replaceAll("#", "*")));
      expect(parseBoard(`Title: Tips\n${text}\n`)).toEqual(parseBoard(text));
      if (text.includes("##\n")) expect(parseBoard(`# Tips\n${text}`)).toEqual(parseBoard(text));
    },
  );

  it.each(["  x\nx\n   x", "x\nx\n    x x\nx x", "x  x xx\nx  xxx\nx x  xx"])("never closes the gaps of %j", (text) => {
    expect(() => parseBoard(text)).toThrow(/could be a pawn or a hole/);
    expect(parseBoard(text, { marks: "x=square" }).rows).toBe(text.split("\n").length);
  });

  it("keeps the holes among 1s, be they dots or a whole column", () => {
    expect(parseBoard("11.\n.11\n1..", { marks: "1=square" })).toEqual(parseBoard("pp-\n-pp\np--"));
    expect(parseBoard("1,1,,1\n".repeat(3))).toEqual(parseBoard("pp-p\n".repeat(3)));
  });

  it.each([",#,,\nk,,,p\n,p,,\n,,,#", ",,,#\n1,,,5\n,,9,\n,12,,", "k\n#\np"])("keeps a row of one # in %j", (text) => {
    const board = parseBoard(text.replaceAll(",", "\t"), { marks: "#=hole" });
    expect(board).toEqual(parseBoard(text, { marks: "#=hole" }));
    expect(board.rows).toBe(text.split("\n").length);
  });

  it.each(["#####\n#\n# Week 3\n#\n#####\n", "#####\n#\n#\n# Week 3\n", "#\n# Week 3\n#\n", "#", "# Week 3\n\n#"])(
    "takes no row from the comment %j",
    (comment) => {
      const grid = "1 . . #\n. . # 2\n. . . .";
      expect(parseBoard(`${comment}\n${grid}`)).toEqual(parseBoard(grid));
    },
  );

  it("tells a shape's edge from comment marks", () => {
    expect(parseBoard("####\n#...\n#...", { marks: ".=hole" })).toMatchObject({ rows: 3, cols: 4 });
  });

  it("follows `marks`", () => {
    expect(parseBoard("...\n.#.\n...", { marks: "#=hole" })).toEqual(ring);
    expect(parseBoard("...\n.#.\n...", { marks: "#=square" }).mask).toEqual(Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 0));
    expect(parseBoard(PLAIN.replaceAll("p", "X"), { marks: { x: "pawn" } })).toEqual(BOARD);
    expect(parseBoard(PLAIN.replaceAll("p", "B").replace("k", "S"), { marks: "B=pawn, S=knight" })).toEqual(BOARD);
    expect(
      parseBoard(SPACED.replaceAll("-", "0").replaceAll("p", "1").replace("k", "2"), { marks: "2=knight" }),
    ).toEqual(BOARD);
  });

  it("reads a size as a full board", () => {
    expect(parseBoard("5 × 6")).toEqual({ rows: 5, cols: 6, mask: null, knight: null });
  });
});

describe("files of several puzzles", () => {
  const small = createBoard({ rows: 2, cols: 3, knight: [0, 0], pawns: [[1, 2]] });
  it.each([
    `${PLAIN}\n\nk--\n--p\n`,
    `First\n${PLAIN}\nSecond\nk--\n--p\n`,
    `${FEN} w - -\nN2/2p w - -`,
    `${PYTHON}\nsize = (2, 3)\nk_idx = (0, 0)\np_idxs = {(1, 2)}`,
    `[FEN "${FEN}"]\n*\n\n[FEN "N2/2p"]\n*`,
    `${JSON.stringify({ board: PLAIN })}\n{"board": "k--\\n--p"}\n`,
    JSON.stringify([{ board: PLAIN }, { rows: 2, cols: 3, knight: [0, 0], pawns: [[1, 2]] }]),
    `${puzzleId(BOARD)}\n${puzzleId(small)}`,
  ])("reads %j", (text) => {
    expect(parseBoards(text).map(({ board }) => board)).toEqual([BOARD, small]);
    expect(() => parseBoard(text)).toThrow(/a second board begins here/);
  });

  it("puts a knight that is given beside a shape on it", () => {
    expect(parseBoard('{"board": "p--\\n--p", "knight": "a2"}')).toEqual(small);
    expect(() => parseBoard('{"board": "k--\\n--p", "knight": "c1"}')).toThrow(/the board has no knight on c1/);
  });

  it("gives each its title and its id", () => {
    expect(parseBoards("# Übung – 1\nk--\n--p\n\n# Two\nk--\n--p").map(({ title }) => title)).toEqual([
      "Übung – 1",
      "Two",
    ]);
    expect(parseBoards('{"id": 7, "board": "k"}')[0].id).toBe("7");
  });
});
