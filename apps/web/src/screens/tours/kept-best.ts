// A best tour may have taken minutes to find, so once its search has ended or been stopped, the tab keeps it.
import { agendaOf, bestSoFar, type Model, reduce } from "@knight/editor";
import { asCount, asFields, asList } from "../../platform/shapes.js";
import { tab } from "../../platform/storage.js";

const nameOf = (key: string): string => `best:${key}`;

export function keepBest(key: string, model: Model): void {
  const { tour } = agendaOf(model).known;
  if (tour?.status !== "solved" || tour.value === undefined) return;
  tab.save(nameOf(key), { cells: [...tour.cells], value: tour.value, bound: tour.bound });
}

export function withKeptBest(key: string, fresh: Model): Model {
  const answer = tab.load(nameOf(key), (stored) => {
    const { cells, value, bound } = asFields(stored);
    return bestSoFar(fresh, {
      cells: Uint32Array.from(asList(cells), asCount),
      value: asCount(value),
      bound: asCount(bound),
    });
  });
  return answer ? reduce(fresh, answer) : fresh;
}
