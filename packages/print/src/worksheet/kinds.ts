import type { Board } from "@knight/core";
import { type KindName, kindOf } from "@knight/core/internal";
import { captureSheet } from "./capture.js";
import { gridSheet } from "./grid.js";
import type { SheetKind } from "./kind.js";
import { routeSheet } from "./route.js";

const KINDS: Readonly<Record<KindName, SheetKind>> = { capture: captureSheet, route: routeSheet, grid: gridSheet };

export const sheetKindOf = (board: Board): SheetKind => KINDS[kindOf(board)];
