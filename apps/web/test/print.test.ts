import { generate } from "@knight/core";
import { renderWorksheet } from "@knight/print";
import { expect } from "vitest";
import { FORK, ONE_MOVE, pagesOf, test, visit } from "./app.js";

test("a worksheet is previewed, and its file reads as the command's does", async () => {
  const app = await visit("print?seed=7&count=2&pawns=4-5", { previews: true });
  await app.type("Title", "Échecs");
  await app.says(/Ready to print/);
  await app.named("img", "Page 1 of the worksheet").waitFor();
  await app.isAccessible();
  const { name, bytes } = await app.download("Download PDF");
  expect(name).toBe("échecs.pdf");
  const puzzles = generate({ seed: "7", count: 2, pawns: [4, 5] });
  expect(await pagesOf(bytes)).toEqual(await pagesOf(await renderWorksheet(puzzles, { title: "Échecs" })));

  await app.type("Pawns", "many");
  await app.says(/must be a number.*many/);
  await app.page.goto(`${app.host.url}#/print/${FORK},${ONE_MOVE},${FORK}`);
  await app.says(/3 puzzles/);
  await app.tabTo(app.named("button", "Next page"));
  await app.keys("Enter");
  await app.named("img", "Page 2 of the worksheet").waitFor();
  await app.press("Play these");
  await app.says(/4 pawns left/);
});

test("until the pawns are typed, there are enough of them for the level that is chosen", async () => {
  const app = await visit("print?seed=7&count=1");
  const pawns = () => expect.poll(() => app.named("textbox", "Pawns").getAttribute("placeholder"));
  await pawns().toBe("6-11");
  for (const [level, range] of [
    ["hard", "7-12"],
    ["expert", "10-15"],
    ["", "6-11"],
  ]) {
    await app.page.getByLabel("Level").selectOption(level);
    await pawns().toBe(range);
    await app.says(/Ready to print/);
  }
  await app.choose("Tough from both ends");
  await app.page.getByLabel("Level").selectOption("hard");
  await pawns().toBe("12-17");
  await app.says(/Ready to print/);
  await app.type("Pawns", "6");
  await app.says(/No tough puzzle has only 6 pawns/);
});
