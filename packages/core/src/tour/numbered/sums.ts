// `halves` and `magic` are sums over some squares, each of a value that its number gives. So a square's number must leave
// the others a sum that they can still have.
import type { Budget } from "../../base/budget.js";
import { magicLinesOf } from "../../rules/magic.js";
import type { Cause } from "./marks.js";
import { quotasOf } from "./numbering.js";
import type { Sheet } from "./sheet.js";

/** By value, from 0, the places that are worth no more. */
type Scale = readonly Int32Array[];

/** The values of the vertices add up to `most` at most. A sum is two of these, with the second's scale upside down. */
interface Bound {
  readonly vertices: readonly number[];
  readonly scale: Scale;
  readonly most: number;
}

export class Sums {
  private readonly sheet: Sheet;
  private readonly budget: Budget;
  private readonly bounds: Bound[] = [];

  constructor(sheet: Sheet, budget: Budget) {
    const { moves } = sheet.ring.folding;
    const { order, problem } = moves;
    this.sheet = sheet;
    this.budget = budget;
    for (const { inside, wanted } of quotasOf(moves)) {
      const add = this.adder(1, (number) => Number(number <= order >> 1));
      const side = (mark: number): number[] => [...inside.keys()].filter((vertex) => inside[vertex] === mark);
      add(side(1), wanted);
      add(side(0), (order >> 1) - wanted);
    }
    if (!problem.magic) return;
    const add = this.adder(order, (number) => number);
    for (const { squares, wanted } of magicLinesOf(problem)) add(squares.map(moves.vertex, moves), wanted);
  }

  /** Strikes out the places that are worth too much. False if there were none, and no sum has failed. */
  narrow(): boolean {
    const { marks, rows, words } = this.sheet;
    const { length } = marks;
    for (const [index, { vertices, scale, most }] of this.bounds.entries()) {
      const least = vertices.map((vertex) => this.leastOf(vertex, scale));
      const spare = least.reduce((rest, value) => rest - value, most);
      this.budget.spend(vertices.length);
      if (spare < 0) marks.fail(this.byTheRest, index);
      for (let at = 0; spare >= 0 && spare < scale.length - 1 && at < vertices.length; at++) {
        const allowed = scale[Math.min(least[at] + spare, scale.length - 1)];
        for (let word = 0; word < words; word++) {
          marks.strike(rows[vertices[at]] + word, ~allowed[word], this.byTheRest, index);
        }
      }
    }
    return marks.length > length || marks.failure !== null;
  }

  private readonly byTheRest: Cause = (index, word) => {
    const { marks, rows } = this.sheet;
    const { vertices, scale } = this.bounds[index];
    for (const vertex of vertices) {
      const least = vertex === marks.setOf[word] ? 0 : this.leastOf(vertex, scale);
      if (least > 0) for (const [at, cheaper] of scale[least - 1].entries()) marks.blame(rows[vertex] + at, cheaper);
    }
  };

  /** What adds a sum of values from 0 to `top`. */
  private adder(top: number, worth: (number: number) => number): (vertices: number[], wanted: number) => void {
    const { sheet } = this;
    const [rising, falling] = [worth, (number: number): number => top - worth(number)].map((valueFor) =>
      Array.from({ length: top + 1 }, (_, value) =>
        sheet.placesWhere((place) => valueFor(sheet.ring.numberAt(place)) <= value),
      ),
    );
    this.budget.spend(top * sheet.ring.length);
    return (vertices, wanted) => {
      this.bounds.push({ vertices, scale: rising, most: wanted });
      this.bounds.push({ vertices, scale: falling, most: top * vertices.length - wanted });
    };
  }

  private leastOf(vertex: number, scale: Scale): number {
    const { marks, rows, words } = this.sheet;
    let least = 0;
    for (let most = scale.length - 1; least < most; ) {
      const middle = (least + most) >> 1;
      let word = 0;
      while (word < words && (marks.bits[rows[vertex] + word] & scale[middle][word]) === 0) word++;
      if (word < words) most = middle;
      else least = middle + 1;
    }
    return least;
  }
}
