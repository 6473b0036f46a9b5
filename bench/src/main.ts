// `npm run bench [-- SUITE…]` prints one table. With no names it runs every suite but the long ones, of records.

import { availableParallelism, cpus } from "node:os";
import { best, bestRecords } from "./best.js";
import { census, records } from "./census.js";
import { classroom } from "./classroom.js";
import { cli } from "./cli.js";
import { counting } from "./counting.js";
import { editor } from "./editor.js";
import { features } from "./features.js";
import { grids } from "./grids.js";
import { homework } from "./homework.js";
import { http } from "./http.js";
import { magic } from "./magic.js";
import { proofs } from "./proofs.js";
import { puzzles } from "./puzzles.js";
import { reading } from "./reading.js";
import { rectangles } from "./rectangles.js";
import { markdownTable, type Row } from "./report.js";
import { routes } from "./routes.js";
import { rules } from "./rules.js";
import { sharedCount } from "./shared-count.js";
import { solving } from "./solving.js";
import { web } from "./web/suite.js";

// Rectangles come first, since one of their rows is a cold start.
const SUITES = new Map(
  Object.entries({
    rectangles,
    solving,
    rules,
    proofs,
    counting,
    best,
    magic,
    grids,
    puzzles,
    routes,
    classroom,
    homework,
    reading,
    features,
    cli,
    editor,
    web,
    http,
    census,
    workers: sharedCount,
    records,
    "best-records": bestRecords,
  }),
);

const names =
  process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()].filter((name) => !name.endsWith("records"));
const unknown = names.find((name) => !SUITES.has(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are ${[...SUITES.keys()].join(", ")}.`);
  process.exit(2);
}

const rows: Row[] = [];
try {
  for (const [name, suite] of SUITES) {
    if (!names.includes(name)) continue;
    console.error(`${name}…`);
    rows.push(...(await suite()));
  }
} finally {
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n\n${markdownTable(rows)}`,
  );
}
