import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  button,
  consoleTests,
  field,
  fitsEverywhere,
  inRepository,
  report,
  shows,
} from "./harness";

/** Waits until a road holds just these marks, in the order played. */
const road = (page: Page, name: string, marks: string) =>
  page.getByRole("img", { name: `${name}: ${[...marks].join(" ")}`.trim(), exact: true }).waitFor();

async function newShoe(page: Page): Promise<void> {
  await shows(page.locator(".toolbar"), "Example");
  await button(page, "New shoe").click();
  await shows(page.locator("main"), "Odds of hand 1Exact");
}

/** The column and row of the big road's last mark. */
async function lastPlace(page: Page): Promise<number[]> {
  const transform = await page.locator(".bigRoad .cell").last().getAttribute("transform");
  return (transform?.match(/\d+/g) ?? []).map((units) => Math.floor(Number(units) / 24));
}

consoleTests({
  // The shoe, its turned tail and its ask roads are those of docs/roads.md.
  async "keeps a shoe through a power cut and a reload"({ page, gateway, open }) {
    await open("table");
    await shows(page.locator("main"), "cards not yet seen");
    await fitsEverywhere(page, "table");
    await newShoe(page);
    await page.keyboard.type("bbptpbpbbbbbbb");
    await road(page, "Bead plate", "BBPTPBPBBBBBBB");
    assert.deepEqual(await lastPlace(page), [5, 5]);

    await gateway.kill();
    await page.keyboard.type("ppb");
    await shows(page.getByRole("status"), "3 kept, to be sent");
    await gateway.start();
    await road(page, "Bead plate", "BBPTPBPBBBBBBBPPB");
    await page.reload();
    await road(page, "Bead plate", "BBPTPBPBBBBBBBPPB");
    for (const result of ["Player", "Tie", "Player", "Banker"]) await button(page, result).click();
    await road(page, "Big road", "BBPPBPBBBBBBBPPBPPB");

    const asked = await page
      .locator(".ask svg")
      .evaluateAll((marks) => marks.map((mark) => mark.ariaLabel?.split(": ")[1]));
    assert.deepEqual(asked, ["red", "blue", "red", "blue", "red", "blue"]);
    await shows(page.locator(".display"), "One hall, two rooms, for 4 streaks. 16%");
    await shows(page.locator(".display"), "From a fresh shoe", "45.86%", "44.62%", "9.52%");
    await shows((await report(page)).locator("body"), "21 hands");
  },

  async "corrects, removes and undoes, and a second tab follows"({ page, open }) {
    await open("table");
    await newShoe(page);
    const board = await page.context().newPage();
    await board.goto(page.url());
    await page.bringToFront();
    await page.keyboard.type("b]bptb");
    await road(page, "Bead plate", "BBPTB");
    await button(page, "Change hand 3").click();
    await page.keyboard.press("b");
    await road(page, "Bead plate", "BBBTB");
    await page.locator(".beadPlate .cell").nth(3).click();
    await button(page, "Remove it").click();
    await page.keyboard.press("Backspace");
    await road(page, "Bead plate", "BBB");
    assert.equal(await page.locator(".beadPlate .banker.dot").count(), 1);
    await road(board, "Bead plate", "BBB");

    await button(page, "New shoe").click();
    await road(board, "Bead plate", "");
    await button(page, "Back to the last shoe").click();
    await road(page, "Bead plate", "BBB");
  },

  async "takes cards in the order dealt, and refuses one too many"({ page, open }) {
    await open("table");
    await newShoe(page);
    await field(page, "Decks in a shoe").selectOption("1");
    await page.getByRole("radio", { name: "Cards" }).check();
    // A natural; banker stands on 3 against an 8; banker draws on 6 against a 7; player stands on 6.
    await page.keyboard.type("9k9q" + "2aj28" + "a34372" + "65kj4");
    await road(page, "Bead plate", "PBBB");
    await shows(page.locator(".display"), "from the 32 cards");
    await fitsEverywhere(page, "table-cards");
    await page.keyboard.type("9999");
    await shows(page.locator(".entry").getByRole("alert"), /9|nine/);
    await page.reload();
    await road(page, "Bead plate", "PBBB");
  },

  async "audits a log, once it is told which column to read"({ page, open }) {
    await open("table?job=audit");
    const chooser = field(page, "Choose a log");
    await chooser.setInputFiles(inRepository("docs/examples/baccarat-hands.csv"));
    await shows(page.locator("main"), "Faults found", "146", "3 faults", "Wrong winner");
    await fitsEverywhere(page, "audit");
    await shows((await report(page)).locator("body"), "banker drew on 4");

    const buffer = Buffer.from("Hand,Guess,<b>Actual\n1,B,P\n2,B,B\n3,P,T\n");
    await chooser.setInputFiles({ name: "<i>log.csv", mimeType: "text/csv", buffer });
    await shows(page.getByRole("alert"), "<b>Actual");
    await field(page, "Columns, as role=heading").fill("result=<b>Actual");
    await button(page, "Read it again").click();
    await shows(page.locator("main"), "Too little data", "Hands3Banker1Player1Tie1");
  },
});
