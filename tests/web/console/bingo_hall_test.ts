import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import {
  button,
  consoleTests,
  field,
  fitsEverywhere,
  inRepository,
  refuses,
  shows,
} from "./harness";

const CARD_OF_75_BALLS =
  "11,26,41,56,71,12,27,42,57,72,13,28,0,58,73,14,29,44,59,74,15,30,45,60,75";

const turnTo = (page: Page, job: string) =>
  page.getByRole("radio", { name: job, exact: true }).check();
const ball = (page: Page, name: string) =>
  page.getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
const claim = (page: Page) => page.getByRole("region", { name: "Claim" });
const oneToGo = (page: Page) => page.getByRole("region", { name: "One to go" });

async function atCall(page: Page, call: number, name: string): Promise<void> {
  await shows(page.locator(".latest-balls h2"), new RegExp(`^Call ${call}\\b`));
  assert.equal(await page.locator(".latest").textContent(), name);
}

async function enter(page: Page, label: string, text: string): Promise<void> {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** All that the players must see fits on a projector, with nothing to scroll. */
async function fitsProjector(page: Page, name: string): Promise<void> {
  const before = page.viewportSize();
  await page.getByRole("button", { name: /^(Full screen|全屏)$/ }).click();
  await page.locator(":fullscreen").waitFor();
  const client = await page.context().newCDPSession(page);
  for (const [width, height] of [
    [1024, 768],
    [1920, 1080],
  ] as const) {
    await client.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await page.waitForFunction((wanted) => innerWidth === wanted, width);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const folder = process.env.ODDSWRIGHT_SCREENSHOTS;
    if (folder) {
      const { data } = await client.send("Page.captureScreenshot");
      writeFileSync(`${folder}/${name}-projector-${width}.png`, data, "base64");
    }
    const overflowing = await page
      .locator(".projected, .big-board > *, .winners:not(:empty)")
      .evaluateAll((parts) =>
        parts
          .filter(
            (part) =>
              part.scrollHeight > part.clientHeight + 8 || part.scrollWidth > part.clientWidth + 8,
          )
          .map((part) => `${part.tagName} ${part.className}`),
      );
    assert.deepEqual(overflowing, []);
  }
  await page.evaluate(() => document.exitFullscreen());
  if (before) await page.setViewportSize(before);
}

consoleTests({
  // The middle row of card A1 is 3, 18, the free cell, 48 and 63.
  async "plays on a hall's own cards through a power cut and a reload"({ page, gateway, open }) {
    await open("hall?job=setup");
    await turnTo(page, "Upload your own");
    await field(page, "Choose a file of cards").setInputFiles(
      inRepository("docs/examples/bingo-room.csv"),
    );
    await shows(page.locator("main"), "4 cards for 75 balls", "All valid and different");
    await field(page, "Play on until a claim is accepted").check();
    await button(page, "Start the game").click();
    await enter(page, "Cards sold", "A1-A9");
    await refuses(field(page, "Cards sold"), "A9");
    await enter(page, "Cards sold", "A1-A2, B1");
    await shows(page.locator(".sales"), "In play3 / 4", "Sales3.00");

    await ball(page, "B3").click();
    await page.keyboard.type("18\n");
    await atCall(page, 2, "I18");
    await gateway.kill();
    await page.keyboard.type("b7\n");
    await ball(page, "G48").click();
    await shows(page.getByRole("status"), "2 kept, to be sent");
    await gateway.start();
    await atCall(page, 4, "G48");
    await page.reload();
    await shows(oneToGo(page), "1 card · 1.4% chance on the next ball", /Card A1 table 1 O63/);

    const [board] = await Promise.all([
      page.waitForEvent("popup"),
      button(page, "Board in a new window").click(),
    ]);
    await shows(oneToGo(board), /Card A1 table 1 O63/);
    await page.bringToFront();
    await page.keyboard.type("18\n");
    await refuses(field(page, "Tap a ball, or type it"), "already called, on call 2");
    await button(page, "中文").click();
    await refuses(field(page, "点按号码，或直接输入"), "18 号已在第 2 球叫过");
    await button(page, "English").click();
    await field(page, "Tap a ball, or type it").focus();
    await page.keyboard.type("b63\n");
    await refuses(field(page, "Tap a ball, or type it"), '"b63" is not a ball');
    await page.keyboard.type("63\n75\n");
    await atCall(board, 6, "O75");
    await shows(oneToGo(page), "Line: complete, but not claimed");

    await page.keyboard.type("cB9\n");
    await refuses(field(page, "Card that claims"), "B9");
    await enter(page, "Card that claims", "B2");
    await shows(claim(page), "It was not sold");
    await page.keyboard.type("cA1\n");
    await shows(claim(board), "A good claim", "Complete on call 5");
    assert.deepEqual(await claim(page).locator(".winning span").allInnerTexts(), [
      "3",
      "18",
      "★",
      "48",
      "63",
    ]);
    assert.deepEqual(await claim(page).locator(".called span").allInnerTexts(), ["7"]);
    await fitsEverywhere(page, "hall-claim");
    await button(page, "Void this card").click();
    await shows(claim(board), "It is void");
    await shows(page.locator(".sales"), "In play2 / 4");
    await button(page, "Restore this card").click();
    await button(page, "Accept the claim").click();
    await shows(board.locator(".winners"), "Bingo! Line: 50.00", "Card A1");
    await shows(claim(board), "It has won 50.00");
    await board.bringToFront();
    await fitsProjector(board, "hall-claim");

    await page.bringToFront();
    await button(page, "Undo the claim").click();
    await shows(claim(page), "A good claim");
    await page.keyboard.press("u");
    await atCall(board, 5, "O63");
    await page.keyboard.press("a");
    await shows(page.locator(".prize-standings"), "Won on call 5 by A1");

    await button(page, "New game").click();
    await shows(board.locator(".latest-balls"), "Eyes down");
    await shows(page.locator(".sales"), "In play3 / 4");
    await button(page, "Back to the last game").click();
    await shows(board.locator(".prize-standings"), "Won on call 5 by A1");
  },

  async "plays the very tickets that it printed"({ page, open }) {
    await open("hall?job=setup");
    await turnTo(page, "Tambola");
    const texts = {
      "First card's number": "1001",
      Title: "<b>Diwali",
      Date: "8 Nov",
      Series: "K7",
    };
    for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
    await field(page, "Number of cards").fill("20001");
    await button(page, "Open the cards to print").click();
    await refuses(field(page, "Number of cards"), "at most 20,000");
    await field(page, "Number of cards").fill("12");
    await field(page, "Cards to a sheet").fill("25");
    await button(page, "Open the cards to print").click();
    await refuses(field(page, "Cards to a sheet"), "1 to 24");
    await field(page, "Cards to a sheet").fill("3");
    const [sheets] = await Promise.all([
      page.waitForEvent("popup"),
      button(page, "Open the cards to print").click(),
    ]);
    await sheets.waitForLoadState();
    assert.equal(await sheets.locator("section").count(), 4);
    const ticket = sheets.locator("table", { hasText: "Series K7 · Ticket 1008, strip 2 · 8 Nov" });
    await shows(ticket, "<b>Diwali");
    const printed = await ticket.locator("td").allInnerTexts();
    await sheets.close();
    await fitsEverywhere(page, "hall-setup");

    await button(page, "Another set").click();
    await shows(page.getByRole("alert"), "not the cards that were last printed");
    await button(page, "Use the printed ones").click();
    await button(page, "Start the game").click();
    await shows(page.locator(".latest-balls"), "Eyes down");
    await field(page, "Tap a ball, or type it").focus();
    const numbers = printed.filter((text) => text !== "");
    await page.keyboard.type(`${numbers.slice(0, 5).join("\n")}\n`);
    await shows(
      page.locator(".winners"),
      "Early five: 200.00Card 1008",
      "Top line: 200.00Card 1008",
    );
    await page.locator(".winners button").first().click();
    await shows(claim(page), "It has won 400.00");
    assert.deepEqual(await claim(page).locator("td span").allInnerTexts(), printed);
    await fitsEverywhere(page, "hall-tambola");
    await page.keyboard.type(`${numbers.slice(5, 14).join("\n")}\n`);
    await atCall(page, 14, `${numbers[13]}`);
    await turnTo(page, "Big board");
    await fitsProjector(page, "hall-tambola");
    await turnTo(page, "Call");
    await ball(page, `${numbers[14]}`).click();
    await turnTo(page, "Big board");
    await shows(page.locator(".winners"), "Corners", "Bottom line", "Full house: 18.00");
    await button(page, "中文").click();
    await fitsProjector(page, "hall-three-prizes-zh");
  },

  async "keeps a game of 20,000 cards, and refuses one more"({ page, gateway, open }) {
    const upload = (count: number) => {
      const rows = Array.from({ length: count }, (_, i) => `${i + 1},${CARD_OF_75_BALLS}\n`);
      const buffer = Buffer.from(rows.join(""));
      return field(page, "Choose a file of cards").setInputFiles({
        name: "c.csv",
        mimeType: "text/csv",
        buffer,
      });
    };
    await open("hall?job=setup");
    await turnTo(page, "Upload your own");
    await upload(20_000);
    await shows(page.locator("main"), "20,000 cards for 75 balls");
    await button(page, "Start the game").click();
    await enter(page, "Tap a ball, or type it", "7");
    await atCall(page, 1, "B7");
    await page.reload();
    await atCall(page, 1, "B7");
    await shows(page.locator(".sales"), "20,000 / 20,000");

    await turnTo(page, "Cards and prizes");
    await upload(20_001);
    await shows(page.getByRole("alert"), "at most 20,000");
    await button(page, "Start the game").click();
    await shows(page.getByRole("alert"), /choose a file/i);

    // The file, the game and the game before it all fit.
    await upload(20_000);
    await shows(page.locator("main"), "20,000 cards for 75 balls");
    await turnTo(page, "Make and print");
    await field(page, "Number of cards").fill("20000");
    await button(page, "Start the game").click();
    await shows(page.locator(".latest-balls"), "Eyes down");
    await page.reload();
    await button(page, "Back to the last game").click();
    await atCall(page, 1, "B7");

    await turnTo(page, "Cards and prizes");
    await gateway.kill();
    await gateway.start("--max-body-bytes=5000");
    await field(page, "Number of cards").fill("120");
    await button(page, "Start the game").click();
    await shows(page.getByRole("alert"), "--max-body-bytes");
  },

  async "opens on an example, and draws balls to the end of it"({ page, open }) {
    await open("hall");
    await shows(page.locator("main"), "Example game");
    await shows(oneToGo(page), "on the next ball");
    await fitsEverywhere(page, "hall");
    await turnTo(page, "Big board");
    await fitsEverywhere(page, "hall-board");
    await fitsProjector(page, "hall");
    await turnTo(page, "Call");
    await field(page, "Tap a ball, or type it").pressSequentially("d".repeat(75));
    await shows(page.locator(".latest-balls"), "The game is over");
    await shows(page.locator(".winners"), "Bingo! Full house");
  },

  async "refuses cards that cannot be played, and keeps the game under way"({ page, open }) {
    await open("hall");
    await atCall(page, 11, "I27");
    await turnTo(page, "Cards and prizes");
    await turnTo(page, "Upload your own");
    const row = "1,11,21,2,12,22,3,13,23";
    const buffer = Buffer.from(`id,n1,n2,n3,n4,n5,n6,n7,n8,n9\n<i>a,${row}\n<i>a,${row}\n`);
    await field(page, "Choose a file of cards").setInputFiles({
      name: "c.csv",
      mimeType: "text/csv",
      buffer,
    });
    await shows(page.getByRole("alert"), "Cards with the id of another: 1", "<i>a");
    assert.ok(await page.getByRole("radio", { name: "30-ball" }).isChecked());
    await button(page, "Start the game").click();
    await shows(page.getByRole("alert"), "ids must differ");
    await turnTo(page, "Call");
    await atCall(page, 11, "I27");
  },
});
