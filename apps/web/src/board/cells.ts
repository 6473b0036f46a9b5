// The elements of a small board's squares. They are patched by hand, as in chessground, so that a move costs only the
// squares that it changes: comparing a thousand components would take most of a tap's time.
import { type Size, squareName } from "@knight/core";
import { fileName, isDark, squareOf } from "@knight/core/internal";
import type { Face } from "@knight/editor";
import { afterFrame } from "../platform/after-frame.js";
import { pieceElement } from "./piece.js";
import { numberShown, type View } from "./view.js";

/** More labels than this are written after the frame, since they show nothing. */
const MOST_LABELS_AT_ONCE = 64;

/** What is drawn inside a square. */
interface Contents extends Pick<Face, "piece" | "mark" | "isEnd" | "number"> {}

const looksSame = (a: Contents, b: Contents): boolean =>
  a.piece === b.piece && a.mark === b.mark && a.isEnd === b.isEnd && a.number === b.number;

function setOrRemove(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function elementWith(tag: string, name: string, value: string): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute(name, value);
  return element;
}

function elementsOf({ mark, piece, isEnd, number }: Contents): Node[] {
  const elements: Node[] = [];
  if (mark) elements.push(elementWith("i", "data-mark", mark));
  if (piece) elements.push(pieceElement(piece));
  if (isEnd) elements.push(pieceElement("flag"));
  if (number !== undefined) {
    const element = elementWith("b", "data-digits", String(String(number).length));
    element.textContent = String(number);
    elements.push(element);
  }
  return elements;
}

export class Cells {
  private readonly size: Size;
  private readonly cells: HTMLElement[] = [];
  private readonly contents: Contents[] = [];
  private readonly unlabelled = new Set<number>();
  private faces: readonly Face[] = [];
  private view: View | null = null;
  private isFine: boolean | null = null;
  private cursor: HTMLElement | undefined;

  constructor(grid: HTMLElement, size: Size) {
    this.size = size;
    const light = elementWith("div", "role", "gridcell");
    light.tabIndex = -1;
    for (let row = 0; row < size.rows; row++) {
      const line = grid.appendChild(elementWith("div", "role", "row"));
      for (let col = 0; col < size.cols; col++) {
        const cell = line.appendChild(document.importNode(light));
        cell.setAttribute("data-square", squareName([row, col], size));
        if (isDark([row, col], size)) cell.className = "dark";
        this.cells.push(cell);
      }
    }
  }

  /** `faces` are the view's, by cell. Where `isFine`, the squares are too small for pawns, numbers and coordinates. */
  show(view: View, faces: readonly Face[], isFine: boolean): void {
    const isRestyled = isFine !== this.isFine || view.tour?.hidesNumbers !== this.view?.tour?.hidesNumbers;
    if (isFine !== this.isFine) this.showCoordinates(view, !isFine);
    for (let at = 0; at < faces.length; at++) {
      const last = this.faces.at(at);
      const isSame = last !== undefined && looksSame(last, faces[at]) && last.ground === faces[at].ground;
      if (!isSame) this.unlabelled.add(at);
      if (!isSame || isRestyled) this.draw(at, view, faces[at], isFine);
    }
    this.view = view;
    this.faces = faces;
    this.isFine = isFine;
    if (this.unlabelled.size > MOST_LABELS_AT_ONCE) afterFrame(() => this.label());
    else this.label();
  }

  /** The one square that Tab stops on. */
  moveCursor(at: number): void {
    if (this.cursor) this.cursor.tabIndex = -1;
    this.cursor = this.cells[at];
    this.cursor.tabIndex = 0;
  }

  private draw(at: number, view: View, face: Face, isFine: boolean): void {
    const cell = this.cells[at];
    const { piece, ground, mark, isEnd } = face;
    setOrRemove(cell, "data-piece", piece);
    // The line's colours show the halves.
    setOrRemove(cell, "data-ground", ground?.endsWith("-half") ? undefined : ground);
    const isOnLayer = piece === "knight" || (piece === "pawn" && isFine);
    const number = isFine ? undefined : numberShown(view, face);
    const contents = { piece: isOnLayer ? undefined : piece, mark, isEnd: isEnd || undefined, number };
    if (looksSame(this.contents[at] ?? {}, contents)) return;
    this.contents[at] = contents;
    cell.replaceChildren(...elementsOf(contents));
  }

  private label(): void {
    for (const at of this.unlabelled)
      setOrRemove(this.cells[at], "aria-label", this.view?.describe(squareOf(at, this.size)));
    this.unlabelled.clear();
  }

  private showCoordinates({ notation }: View, areShown: boolean): void {
    const { rows, cols } = this.size;
    const isTuple = notation === "tuple";
    for (let row = 0; row < rows; row++) {
      setOrRemove(this.cells[row * cols], "data-rank", areShown ? String(isTuple ? row : rows - row) : undefined);
    }
    for (let col = 0; col < cols; col++) {
      const file = isTuple ? String(col) : fileName(col);
      setOrRemove(this.cells[(rows - 1) * cols + col], "data-file", areShown ? file : undefined);
    }
  }
}
