// The choices that several screens offer.
import { DIFFICULTIES, type Difficulty } from "@knight/core";
import { capitalised, type KindName } from "@knight/core/internal";
import { GRID_PIECES, type GridPiece } from "../links/order.js";
import * as say from "../say.js";
import type { Choices } from "./fields.js";

export const levelName = (level: Difficulty): string => capitalised(say.term.level({ level }));

export const levelChoices = (): Choices<Difficulty> => DIFFICULTIES.map((level) => [level, levelName(level)]);

export const kindChoices = <Kind extends KindName>(kinds: readonly Kind[]): Choices<Kind> =>
  kinds.map((kind) => [kind, say.app.kindName({ kind })]);

export const pieceChoices = (): Choices<GridPiece> =>
  GRID_PIECES.map((piece) => [piece, say.grid.name({ piece, leaps: "" })]);
