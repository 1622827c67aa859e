// The little that the console knows of baccarat, held to the services. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { CalculateBaccaratOddsResponseJson } from "#api/baccarat_odds";
import type { ListPresetsResponseJson } from "#api/presets";
import type { AnalyzeRoadmapResponseJson } from "#api/roadmap";
import { betOf, draftOf } from "../../../web/console/src/bets/draft";
import { deal } from "../../../web/console/src/table/dealing";
import { Gateway } from "./harness";

test("against the services", async (suite) => {
  const gateway = new Gateway();
  await gateway.start();
  suite.after(() => gateway.kill());

  await suite.test(
    "the keypad follows the drawing rules, for any totals and fifth card",
    async () => {
      const ranks = Array.from({ length: 13 }, (_, i) => i + 1);
      const cards = (side: number[]) => side.map((rank) => ({ rank }));
      const hands = ranks
        .flatMap((a) => ranks.flatMap((b) => ranks.map((c) => deal([a, b, 13, 10, c, 1]))))
        .map(({ player, banker }) => ({ cards: { player: cards(player), banker: cards(banker) } }));
      // A hand that breaks the rules is refused.
      const { outcomes } = await gateway.call<AnalyzeRoadmapResponseJson>(
        "RoadmapService/AnalyzeRoadmap",
        { hands },
      );
      assert.equal(outcomes?.hands, `${13 ** 3}`);
    },
  );

  await suite.test("every preset comes out of the editor as it went in", async () => {
    const { baccaratBets = [], baccaratCardBets = [] } =
      await gateway.call<ListPresetsResponseJson>("ProbabilityService/ListPresets", {});
    const presets = [...baccaratBets, ...baccaratCardBets];
    const { bets } = await gateway.call<CalculateBaccaratOddsResponseJson>(
      "ProbabilityService/CalculateBaccaratOdds",
      {
        bets: presets.map((preset) => betOf(draftOf(preset))),
      },
    );
    assert.ok(presets.length > 30);
    assert.deepEqual(bets, presets);
  });
});
