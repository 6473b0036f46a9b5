import { createBoard, generate, solve } from "@knight/core";
import { describe, expect, it } from "vitest";
import { readPdf } from "../test/read-pdf.js";
import { renderPdf, renderWorksheet } from "./pdf.js";

const board = createBoard({ knight: [0, 0], pawns: [[1, 2]] });
const hasImage = (pdf) => Buffer.from(pdf).includes("/Subtype /Image");

describe("renderPdf", () => {
  it("writes one A4 page of vectors, whose title is text", async () => {
    const title = "Żółć λ Ж <b>&amp; (\\)";
    const pdf = await renderPdf({ board, title });
    expect(await readPdf(pdf)).toEqual([{ size: [595, 842], text: expect.stringContaining(title) }]);
    expect(hasImage(pdf)).toBe(false);
  });

  it("takes what core's functions take, and refuses a misspelt option", async () => {
    const [puzzle] = generate({ pawns: 3 });
    expect(await readPdf(await renderPdf(puzzle))).toHaveLength(1);
    const revived = JSON.parse(JSON.stringify(board));
    expect(await readPdf(await renderWorksheet([{ board: revived }]))).toHaveLength(2);
    await expect(renderPdf(puzzle, { papre: "letter" })).rejects.toThrow(/no option `papre`.* paper/);
    await expect(renderWorksheet([puzzle], { per_page: 2 })).rejects.toThrow(/no option `per_page`.*perPage/);
  });

  it("turns the paper for a wide board", async () => {
    const [page] = await readPdf(await renderPdf({ board: createBoard({ rows: 3, cols: 12 }) }, { paper: "letter" }));
    expect(page.size).toEqual([792, 612]);
  });

  it("keeps thousands of numbers as text", async () => {
    const pdf = await renderPdf({ board: "20x120", path: solve("20x120").path }, { style: "both", coordinates: false });
    const [page] = await readPdf(pdf);
    expect([hasImage(pdf), page.text.replace(/\D/g, "").length]).toEqual([false, 9 + 2 * 90 + 3 * 900 + 4 * 1401]);
  });

  it("sets a caption in any script that a title may have", async () => {
    const [page] = await readPdf(await renderPdf({ board, caption: "कमल" }));
    expect(page.text).toContain("कमल");
    await expect(renderPdf({ board, caption: "马" })).rejects.toThrow(/No font here has 马/);
  });

  it("gives the same bytes each time", async () => {
    expect(Buffer.compare(await renderPdf({ board }), await renderPdf({ board }))).toBe(0);
  });

  it("refuses an unknown paper", async () => {
    await expect(renderPdf({ board }, { paper: "a3" })).rejects.toThrow("`paper` must be one of a4, letter");
  });
});
