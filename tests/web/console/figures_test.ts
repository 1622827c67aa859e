// How simulated figures are written. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Estimate } from "#api/values";
import { chance, fixed } from "../../../web/console/src/frame/numbers";

// The words listen to the browser's language.
Object.defineProperty(globalThis, "navigator", { value: { language: "en" } });
const { figureText } = await import("../../../web/console/src/frame/ui/estimates");

test("a figure claims no more than its interval allows", () => {
  const money = (value: number) => fixed(value, 2);
  for (const [estimate, write, text] of [
    [{ value: 5, low: 4.9, high: 5.1 }, money, "≈ 5.00"],
    [{ value: -5, low: -5.1, high: -4.9 }, money, "≈ −5.00"],
    [{ value: 5, low: 4, high: 6 }, money, "4.00–6.00"],
    [{ value: 1, low: -1, high: 3 }, money, "−1.00 to 3.00"],
    [{ value: 5, low: 4, high: 6, exact: 5.5 }, money, "5.50"],
    [{ value: 5, certain: true }, money, "5.00"],
    [{ value: 0, shortfall: {} }, money, "too rare"],
    [{ value: 0, low: 0, high: 2e-5 }, chance, "< 0.01%"],
    [{ value: 1, low: 0.99998, high: 1 }, chance, "> 99.99%"],
    [{ value: 1e-4, low: 1e-5, high: 3e-4 }, chance, "0.00%–0.03%"],
  ] as const) {
    assert.equal(figureText(estimate as Estimate, write).replace("\u00a0", " "), text);
  }
});
