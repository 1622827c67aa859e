// Edges are the published ones for eight decks: 16.68% on Lucky 6, 7.61% on Dragon 7, and 14.36% and
// 4.84% on a tie at 8:1 and 9:1.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  consoleTests,
  field,
  fitsEverywhere,
  inRepository,
  refuses,
  report,
  shows,
} from "./harness";

consoleTests({
  async "shows a preset's sheet, and takes other odds for it"({ page, open }) {
    await open("bets");
    const lead = page.locator(".lead");
    await shows(lead, "Lucky 616.68%");
    await fitsEverywhere(page, "bets");
    await shows((await report(page)).locator("body"), "16.68");
    await shows((await report(page, "Laboratory's sheet")).locator("body"), "6 decks", "8 decks");

    // With no answer for the next bet, the last one's edge keeps its own name.
    await field(page, "Decks").fill("25");
    await field(page, "Bet").selectOption("tie");
    await shows(lead, "no answer until", "Lucky 616.68%");
    await field(page, "Decks").fill("8");
    await shows(lead, "Tie14.36%");
    const pays = field(page, "Pays");
    for (const [odds, edge] of [
      ["10 for 1", "4.84%"],
      ["1赔8", "14.36%"],
      ["4.5 to 0.5", "4.84%"],
    ] as const) {
      await pays.fill(odds);
      await shows(lead, edge);
    }
    await pays.fill("lots");
    await refuses(pays, "odds such as 12:1");
    await pays.fill("0:1");
    await refuses(pays, "are not odds");
  },

  async "builds Dragon 7 from nothing, and saves and opens files"({ page, open }) {
    await open("bets");
    await field(page, "Bet").selectOption("Your own");
    await field(page, "Its name").fill("<img src=x> 7");
    await button(page, "a tie").click();
    const choose = (part: string, value: string) =>
      button(page.getByRole("group", { name: part, exact: true }), value).click();
    await choose("Winner", "Banker");
    await field(page, "Add a condition…").selectOption("Banker's total");
    await choose("Banker's total", "7");
    await field(page, "Add a condition…").selectOption("Banker's cards");
    await choose("Banker's cards", "3");
    await field(page, "Pays").fill("40");
    await shows(page.locator(".lead"), "<img src=x> 77.61%");
    await fitsEverywhere(page, "bets-own");
    await page.reload();
    await shows(page.locator(".lead"), "7.61%");

    await page.getByText("Bet files").click();
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save this bet").click(),
    ]);
    await field(page, "Open a file").setInputFiles(inRepository("docs/examples/lucky-8.json"));
    await shows(page.locator(".lead"), "Lucky 8");
    assert.equal(await page.locator(".pay-line").count(), 5);
    const buffer = readFileSync(await saved.path());
    await field(page, "Open a file").setInputFiles({
      name: "7.json",
      mimeType: "application/json",
      buffer,
    });
    await shows(page.locator(".lead"), "7.61%");
  },

  async "designs a bet to an edge, and uses the table"({ page, open }) {
    await open("bets?job=design");
    const design = page.getByRole("region", { name: "Pay tables for an edge" });
    await shows(design, "16.68%");
    await fitsEverywhere(page, "bets-design");
    await field(design, "Edge wanted, in %").fill("150");
    await refuses(field(design, "Edge wanted, in %"), "100%");
    await field(design, "Edge wanted, in %").fill("10");
    await design.locator(".stale").waitFor({ state: "detached" });
    await button(design, "Use").first().click();
    await shows(page.locator(".lead strong"), /^(9\.9|10\.0)\d%$/);
  },

  // Dragon 7's published count bets on 9.2% of hands from a true count of 4, with an edge of 8%.
  async "runs a count, stops it, and goes on through a power cut"({ page, gateway, open }) {
    await open(
      "bets?bet=dragon-7&job=count&shoes=1000000000&tags=0,0,0,-1,-1,-1,-1,2,2,0&trigger=4",
    );
    const count = page.getByRole("region", { name: "What a card counter wins" });
    const passes = (shoes: number) =>
      page.waitForFunction(
        (least) => (document.querySelector("progress")?.value ?? 0) > least,
        shoes,
      );
    const dealt = () => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value);
    await button(count, "Run the count").click();
    await passes(100_000);
    await button(count, "Stop").click();
    await shows(
      count,
      "95% interval: 0.",
      "from a true count of 4, with 14 cards",
      /bet on≈\s9\.[0-3]\d%/,
      /edge≈\s(7\.[89]|8\.[0-2])\d%/,
    );
    await count.getByText("Every trigger, with 14").click();
    await fitsEverywhere(page, "bets-count");
    await shows((await report(page, "Report of the count")).locator("body"), "dragon-7");

    const stopped = await dealt();
    await page.bringToFront();
    await button(count, "Go on").click();
    await passes(stopped);
    await gateway.kill();
    await shows(count, "Reconnecting");
    await gateway.start();
    await count.getByText("Reconnecting").waitFor({ state: "detached" });
    assert.ok((await dealt()) >= stopped, "it began again");
    await passes(await dealt());
  },
});
