import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page, Route } from "playwright-core";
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

const cell = (page: Page, row: number, column: number) =>
  button(page, `Row ${row}, cell ${column}`);
const prize = (page: Page, title: string) => page.locator(".prize-summary", { hasText: title });
const costs = (page: Page) => page.getByRole("table", { name: "What each prize costs" });

async function openProgramme(page: Page, file: string): Promise<void> {
  await page.getByText("Open or save a programme").click();
  await field(page, "Choose a programme").setInputFiles(inRepository(`docs/examples/${file}`));
}

consoleTests({
  // One card has n given numbers within 30 calls with the chance C(30, n) / C(75, n). With prizes of
  // 50, 200 and 40% of sales, its mean payout at a price of 100 is 90 and 200 times that chance.
  async "prices a drawn pattern, and a link shares it"({ page, open }) {
    await open("bingo");
    const lead = page.locator(".lead");
    await shows(lead, /player[\d.]+%Exact/, "Of sales of 200.00");
    await page.getByRole("img", { name: "The return as the room grows" }).waitFor();
    await fitsEverywhere(page, "bingo-odds");

    await field(page, "Cards sold").fill("1");
    await field(page, "Price of a card").fill("100");
    await button(page, "Clear").click();
    await shows(page.locator(".prize-editor").getByRole("alert"), "Mark the cells that win");
    await cell(page, 1, 1).click();
    await shows(lead, "170.00%", "you lose 70.00");
    for (const key of ["ArrowRight", "Space", "ArrowDown", "Enter", "ArrowLeft", "Space"]) {
      await page.keyboard.press(key);
    }
    await shows(lead, "94.51%", "you keep 5.49");
    await shows(costs(page), /Own pattern, within 30 calls200\.002\.25%4\.51/);

    // A block in any of the four corners, by inclusion and exclusion.
    await field(page, "Any way up").check();
    await shows(costs(page), /within 30 calls200\.008\.81%/);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await shows(costs(tab), /within 30 calls200\.008\.81%/);
    assert.equal(await cell(tab, 2, 2).getAttribute("aria-pressed"), "true");
    await tab.close();
    await shows((await report(page)).locator("body"), "Own pattern, within 30 calls", "8.81");
  },

  // docs/bingo.md: 10,000 cards make a line within 7 calls in 34.978% of games.
  async "follows the slider, and puts an error beside its field"({ page, open }) {
    await open("bingo");
    await field(page, "Pattern").selectOption("line");
    await field(page, "Within so many calls").fill("7");
    await shows(costs(page), "Line, within 7 calls");
    await page.locator(".details > [aria-busy=false]").nth(1).waitFor();

    // The return at each stop is known beforehand, so it shows while the server's answer is held up.
    const held: Route[] = [];
    await page.route("**/PriceBingoProgramme", (route) => void held.push(route), { times: 1 });
    const asked = page.waitForRequest("**/PriceBingoProgramme");
    await field(page, "Size of the room").press("End");
    await asked;
    await shows(page.locator(".lead"), "41.20%", "Of sales of 10,000.00");
    await held[0]?.continue();
    assert.equal(await field(page, "Cards sold").inputValue(), "10000");
    await shows(costs(page), /Line, within 7 calls200\.0034\.98%/);

    await field(page, "Pays").fill("lots");
    await prize(page, "Full house").click();
    await refuses(field(page, "Pays"), '"lots" is not an amount');
    await field(page, "Pays").fill("1");
    await field(page, "Within so many calls").fill("76");
    await refuses(field(page, "Within so many calls"), "1 to 75");
    await button(page, "Remove this prize").click();
    await shows(page.locator(".lead"), "40.50%");
    await field(page, "Price of a card").fill("");
    await refuses(field(page, "Price of a card"), "needs a price");
    await field(page, "Price of a card").fill("1");
    await field(page, "Cards sold").fill("0");
    await refuses(field(page, "Cards sold"), "out of range");
  },

  // The exact costs of this programme are 76.2762 on sales of 60, and it returns 128.70%.
  async "says what is not exact, and simulates it"({ page, open }) {
    await open("bingo");
    await openProgramme(page, "ninety-ball.json");
    const lead = page.locator(".lead");
    await shows(lead, "≥ 127.13%", "Only the exact part");
    await shows(costs(page), "1 in 23,500");
    await shows(page.locator(".not-exact"), "one to go: cards to go are not exact");
    await button(page, "中文").click();
    await shows(page.locator(".not-exact"), "只有满卡", "只有第一名", "差几个号的卡数");
    await button(page, "English").click();
    await fitsEverywhere(page, "bingo-odds-90");
    await button(page, "Simulate the rest").click();
    await shows(lead, /≈\s128\.(69|7[01])%Simulated95% interval: 128/, /you lose ≈\s17\.2/);
    await shows(page.locator(".legend"), "≈ Line", "≈ Return to player");
    await fitsEverywhere(page, "bingo-odds-simulated");
    await shows((await report(page)).locator("body"), "95% interval");
    await field(page, "Cards sold").fill("600,000");
    await shows(page.locator(".not-exact"), "cannot be simulated");
    await shows(lead, "Only the exact part");
  },

  // docs/bingo.md: this jackpot is won once in 65.9121 games, at a mean size of 2,318.2415.
  async "takes one game of a night, saves it, and sends it to the hall"({ page, open }) {
    await open("bingo");
    for (const kind of ["80-ball", "30-ball", "90-ball", "Tambola"]) {
      await page.getByRole("radio", { name: kind }).check();
      await shows(page.locator(".lead [aria-busy=false]"), /player[\d.]+%Exact/);
    }
    await button(page, "Simulate them").click();
    await shows(page.locator(".legend"), "≈ Early five");
    await fitsEverywhere(page, "bingo-odds-tambola");
    await openProgramme(page, "bingo-night.json");
    await field(page, "Game of the night").selectOption({ label: "finale" });
    await shows(page.getByRole("table", { name: "Growing jackpot" }), "jackpot65.92,318.24");

    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save this programme").click(),
    ]);
    await button(page, "Back to the example").click();
    await shows(costs(page), "Letter X");
    const buffer = readFileSync(await saved.path());
    await field(page, "Choose a programme").setInputFiles({
      name: "p.json",
      mimeType: "text/plain",
      buffer,
    });
    await shows(page.getByRole("table", { name: "Growing jackpot" }), "jackpot65.92,318.24");

    await button(page, "Play it in the hall").click();
    await button(page, "Start the game").click();
    await shows(page.locator(".prize-standings"), /Full house.*250\.00jackpot.*1,012\.00/);
  },
});
