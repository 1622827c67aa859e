// The expected means are those of docs/tray.md and docs/pairs.md: 20.071297 bags, and 18.1171 cards
// with 6.221883 pairs.

import assert from "node:assert/strict";
import { button, consoleTests, field, fitsEverywhere, refuses, report, shows } from "./harness";

consoleTests({
  async "prices the tray, and a link shares the question"({ page, open }) {
    await open("pairs");
    const lead = page.locator(".lead");
    await shows(lead, /even24\.09Exact/, "you make 5.81", "20.07", "14.6%");
    await fitsEverywhere(page, "tray");

    await page.getByRole("img", { name: "Bags that an order receives" }).press("ArrowRight");
    await shows(page.locator(".legend"), /Bags \d+.*Chance [\d.]+%/);

    await field(page, "Postage etc.").fill("１０");
    await shows(lead, /even34\.09Exact/, "you lose 4.19");
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    assert.equal(await field(tab, "Postage etc.").inputValue(), "１０");
    await shows(tab.locator(".lead"), "you lose 4.");
    await tab.close();

    await shows((await report(page)).locator("body"), "20.0713");
  },

  async "puts an error beside its field, and simulates a box"({ page, open }) {
    await open("pairs?line=0");
    await field(page, "Colours").fill("1");
    await refuses(field(page, "Colours"), "it must be 2 to 100");
    await button(page, "中文").click();
    await refuses(field(page, "颜色数"), "应在 2 到 100 之间");
    await button(page, "English").click();
    await field(page, "Colours").fill("nine");
    await refuses(field(page, "Colours"), "Enter a whole number");
    await field(page, "Colours").fill("9");
    await field(page, "A pair").fill("2");
    await shows(page.locator(".lead").getByRole("alert"), "a game need not end");

    // A box of nine pieces is always emptied by nine bags: 9 × 1.20.
    await field(page, "Bags bought").fill("9");
    await page.getByText("More rules").click();
    await field(page, "Pieces of each colour in a box").fill("1");
    await shows(
      page.locator(".lead"),
      "≈ 10.80",
      "simulated games",
      "too few trials for an interval",
    );
    await field(page, "Pieces of each colour in a box").fill("6");
    await shows(page.locator(".lead"), /even≈\s\d/, "95% interval", /lose ≈\s\d/, /loses≈\s\d/);
    await fitsEverywhere(page, "tray-box");
  },

  async "steps through an order that a buyer disputes"({ page, open }) {
    await open("pairs?bags=4");
    const game = page.getByRole("region", { name: "Step through an order" });
    await game.getByText("Check a real order").click();
    await field(game, "Pieces in the order opened").fill("<i>r, gold, <i>r, <i>r, blue, blue");
    await field(game, "The buyer's wish").fill("gold");
    await shows(game.locator(".tray"), "<i>rgold★<i>r<i>rblue");
    await button(game, "Next").click();
    await shows(game, "+1 Wish colour", "+1 Pair");
    await game.getByRole("slider").press("End");
    await shows(game, "After 6 bags, the buyer is still owed 1");
    await button(game, "Deal another").click();
    await shows(game, "Round 1");
  },

  async "prices the deck, and plays a game to its end"({ page, open }) {
    await open("pairs");
    await page.getByRole("radio", { name: "A deck of cards" }).check();
    await shows(page.locator(".lead"), /even14\.49Exact/, "18.12", "6.22");
    const game = page.getByRole("region", { name: "Step through a game" });
    await shows(game, "The opening. It draws 9 cards.");
    await fitsEverywhere(page, "deck");
    await game.getByRole("slider").press("End");
    await shows(game, "The game is over");
    await field(page, "Copies of each").fill("0");
    await refuses(field(page, "Copies of each"), "1 to 100");
  },
});
