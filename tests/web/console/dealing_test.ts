import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../web/console/src/table/dealing";
import { Gateway } from "./harness";

test("the keypad deals every two totals and fifth card as the services do", async (context) => {
  const gateway = new Gateway();
  await gateway.start();
  context.after(() => gateway.kill());

  const ranks = Array.from({ length: 13 }, (_, i) => i + 1);
  const hands = ranks.flatMap((a) =>
    ranks.flatMap((b) => ranks.map((c) => deal([a, b, 13, 10, c, 1]))),
  );
  const cards = (side: number[]) => side.map((rank) => ({ rank }));
  // A hand that breaks the drawing rules is refused.
  const response = await fetch(
    `http://${gateway.address}/oddswright.v1.RoadmapService/AnalyzeRoadmap`,
    {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({
        hands: hands.map(({ player, banker }) => ({
          cards: { player: cards(player), banker: cards(banker) },
        })),
      }),
    },
  );
  const answer = await response.json();
  assert.equal(answer.outcomes?.hands, `${13 ** 3}`, answer.message);
});
