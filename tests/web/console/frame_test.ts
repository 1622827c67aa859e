import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { button, consoleTests, field, shows } from "./harness";

consoleTests({
  async "every screen opens from the keyboard, and the language is remembered"({ page, open }) {
    await open("nowhere");
    await button(page, "中文").press("Enter");
    await page.reload();
    const links = page.getByRole("navigation", { name: "页面" }).getByRole("link");
    await links.first().waitFor();
    for (const link of await links.all()) {
      await link.press("Enter");
      await shows(page.locator("h1"), await link.innerText());
      await page.locator("main .card").first().waitFor();
    }
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  },

  async "asks for a token, for calls and for live sessions"({ page, gateway, open }) {
    const folder = mkdtempSync(`${tmpdir()}/console-`);
    const token = "the/right+token??>>0123456789";
    writeFileSync(`${folder}/tokens`, `${token}\n`);
    await gateway.kill();
    await gateway.start("--token-file", `${folder}/tokens`);

    await open("table");
    await field(page, "Token").fill("a wrong one");
    await button(page, "Continue").click();
    await shows(page.getByRole("dialog"), "refused that token");
    await field(page, "Token").fill(token);
    await button(page, "Continue").click();
    await shows(page.locator("main"), "cards not yet seen");
    await open("pairs?game=deck");
    await page.reload();
    await shows(page.locator(".lead"), "14.49");
    rmSync(folder, { recursive: true });
  },

  async "works with the browser's storage switched off, and says so"({ page, open }) {
    await page.addInitScript(() => {
      for (const place of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, place, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    });
    await open("table");
    await shows(page.locator("main"), "cards not yet seen", "lost if you reload");
  },

  async "warns for as long as a game does not fit in storage"({ page, open }) {
    await open("table");
    await shows(page.locator("main"), "cards not yet seen");
    await page.evaluate(() => {
      let filler = "";
      for (let size = 1 << 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch {}
      }
    });
    await page.keyboard.press("b");
    await shows(page.locator("main"), "Odds of hand 48", "lost if you reload");
    await page.evaluate(() => localStorage.removeItem("filler"));
    await button(page, "中文").click();
    await shows(page.locator("main"), "第 48 局", "会丢失记录");
    await page.keyboard.press("b");
    await page.getByRole("alert").waitFor({ state: "detached" });
  },

  async "tells a busy server from one that is away"({ page, gateway, open }) {
    await open("table?job=audit");
    await gateway.kill();
    await gateway.start("--max-buffered-bytes=1");
    const buffer = Buffer.alloc(70_000, "B");
    await field(page, "Choose a log").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
    await shows(page.getByRole("alert"), "too busy");
  },

  async "a calculator answers by itself once its server is back"({ page, gateway, open }) {
    await open("pairs?game=deck");
    await shows(page.locator(".lead"), "14.49");
    await gateway.kill();
    await field(page, "Cost of a card").fill("1");
    await shows(page.locator(".lead"), "cannot be reached");
    await gateway.start();
    await shows(page.locator(".headline"), "18.12");
  },
});
