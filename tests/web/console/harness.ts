// A gateway on loopback, and a page of the console in Chromium. The environment gives
// ODDSWRIGHT_WEB, the program, and may give ODDSWRIGHT_SCREENSHOTS, a folder to leave pictures in.
// Tests run in web/console, and serve its build/assets.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

const PATIENCE_MS = 30_000;

/** A path from the repository's root. */
export const inRepository = (path: string) => `../../${path}`;

export class Gateway {
  address = "127.0.0.1:0";
  #process: ChildProcess | undefined;

  /** After the first time, it takes the same port again. */
  async start(...flags: string[]): Promise<void> {
    const program = process.env.ODDSWRIGHT_WEB ?? inRepository("build/bin/oddswright-web");
    const own = ["--listen", this.address, "--metrics-listen", "none", "--assets", "build/assets"];
    const child = spawn(program, [...own, ...flags], { stdio: ["ignore", "ignore", "pipe"] });
    this.#process = child;
    let log = "";
    for await (const line of createInterface(child.stderr)) {
      log += `${line}\n`;
      const address = /"event":"serving".*?"listen":"([^"]+)"/.exec(line)?.[1];
      if (!address) continue;
      this.address = address;
      setImmediate(() => child.stderr.resume());
      return;
    }
    throw new Error(`the gateway did not start:\n${log}`);
  }

  /** A unary call, such as "RoadmapService/AnalyzeRoadmap", that must succeed. */
  async call<Json>(method: string, request: unknown): Promise<Json> {
    const response = await fetch(`http://${this.address}/oddswright.v1.${method}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    if (!response.ok) assert.fail(await response.text());
    return response.json();
  }

  /** Ends it as a power cut would. */
  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

export interface Visit {
  page: Page;
  gateway: Gateway;
  /** Loads the console at an address such as "pairs?bags=5". */
  open(address: string): Promise<void>;
}

/**
 * Runs each test with a new gateway and a new profile, in English and at a desk's width. One fails
 * if a script throws, the security policy is broken, or anything is loaded from elsewhere.
 */
export function consoleTests(tests: Record<string, (visit: Visit) => Promise<void>>): void {
  test("in Chromium", async (suite) => {
    const browser = await launch();
    suite.after(() => browser.close());
    for (const [name, body] of Object.entries(tests)) {
      await suite.test(name, () => visit(browser, body));
    }
  });
}

async function visit(browser: Browser, body: (visit: Visit) => Promise<void>): Promise<void> {
  const gateway = new Gateway();
  await gateway.start();
  const origin = `http://${gateway.address}`;
  const context = await browser.newContext({ locale: "en-GB", viewport: DESK });
  const complaints: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => complaints.push(`${failure.error().stack}`));
  context.on("request", (request) => {
    if (!request.url().includes(origin)) complaints.push(`it loaded ${request.url()}`);
  });
  context.on("console", (message) => {
    const expected = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === "error" && !expected) complaints.push(message.text());
  });
  try {
    const page = await context.newPage();
    const open = async (address: string) => void (await page.goto(`${origin}/#/${address}`));
    await body({ page, gateway, open });
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
    await gateway.kill();
  }
}

/** Waits until `place` shows each of the texts. */
export async function shows(place: Locator, ...texts: (string | RegExp)[]): Promise<void> {
  for (const text of texts) {
    await place
      .filter({ hasText: text })
      .first()
      .waitFor()
      .catch(async () => assert.fail(`no ${text} in: ${await place.allInnerTexts()}`));
  }
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

export const field = (within: Page | Locator, label: string) =>
  within.getByLabel(label, { exact: true });

/** Waits until the input is marked as wrong, and is described by `problem`. */
export async function refuses(input: Locator, problem: string | RegExp): Promise<void> {
  await input.and(input.page().locator("[aria-invalid=true]")).waitFor();
  await shows(
    input.page().locator(`[id="${await input.getAttribute("aria-describedby")}"]`),
    problem,
  );
}

/** Presses a button that opens a report, and returns the report's tab. */
export async function report(page: Page, name = "Full report"): Promise<Page> {
  const [tab] = await Promise.all([page.waitForEvent("popup"), button(page, name).click()]);
  await tab.locator("h1").waitFor();
  return tab;
}

const DESK = { width: 1280, height: 860 };
const PHONE = { width: 360, height: 740 };

/** Numbers that run over two lines, and tables whose last figures are out of sight. */
function cutInTwo(): string[] {
  const cut = [...document.querySelectorAll(".table")]
    .filter((table) => table.scrollWidth > table.clientWidth)
    .map((table) => `the table ${table.firstElementChild?.ariaLabel}`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const figure of text.textContent?.matchAll(/([≈≥<>]\s)?−?\d[\d,.%–]*/g) ?? []) {
      const range = new Range();
      range.setStart(text, figure.index);
      range.setEnd(text, figure.index + figure[0].length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) cut.push(figure[0]);
    }
  }
  return cut;
}

/** Checks the page as it stands, in both languages on a phone and at a desk: all of it must fit. */
export async function fitsEverywhere(page: Page, name: string): Promise<void> {
  for (const [language, switchTo] of [
    ["zh", "中文"],
    ["en", "English"],
  ] as const) {
    await button(page, switchTo).click();
    for (const [device, size] of Object.entries({ phone: PHONE, desk: DESK })) {
      await page.setViewportSize(size);
      await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
      assert.doesNotMatch(await page.locator("body").innerText(), /undefined|NaN|\[object/);
      assert.deepEqual(await page.evaluate(cutInTwo), [], `${name}, ${language}, ${device}`);
      const folder = process.env.ODDSWRIGHT_SCREENSHOTS;
      if (!folder) continue;
      await page.screenshot({
        path: `${folder}/${name}-${language}-${device}.png`,
        fullPage: true,
      });
    }
  }
}
