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
