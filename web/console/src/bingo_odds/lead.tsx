import type { ComponentChildren } from "preact";
import type { BingoProgrammeResult_Payout } from "#api/bingo_pricing";
import { chance, fixed, percent } from "#frame/numbers";
import { bestValue, exactValue, figureText, Standing } from "#frame/ui/estimates";
import { Badge, Figures, Headline } from "#frame/ui/layout";
import { type Pricing, returnOf, simulatedIn } from "./pricing";
import { words } from "./words";

const money = (amount: number, decimals = 2) => fixed(amount, decimals);

/** The return or, where nothing is sold, the payout; from the exact figures if they have it. */
function mainFigure(pricing: Pricing) {
  const w = words();
  const exact = pricing.exact?.night?.payout;
  const { sales = 0, exactCosts = 0 } = exact ?? {};
  const pick = (payout: BingoProgrammeResult_Payout | undefined) =>
    sales > 0 ? returnOf(payout) : payout?.expectedPayout;
  const figure = pick(exact) ?? pick(simulatedIn(pricing)?.night?.payout);
  const write = sales > 0 ? percent : money;
  const scale = sales || 1;
  return {
    label: sales > 0 ? w.returnToPlayer : w.expectedPayout,
    text: figure ? figureText(figure, write) : `≥\u00a0${write(exactCosts / scale)}`,
    payout: figure ? bestValue(figure) * scale : exactCosts,
    sales,
    figure,
    write,
  };
}

export function briefReturn(pricing: Pricing): string {
  const { label, text } = mainFigure(pricing);
  return `${label} ${text}`;
}

export function Lead({ pricing, actions }: { pricing: Pricing; actions: ComponentChildren }) {
  const w = words();
  const main = mainFigure(pricing);
  const { payout, sales, figure, write } = main;
  const rounded = (amount: number) =>
    `${exactValue(figure) === undefined ? "≈\u00a0" : ""}${money(amount)}`;
  const standing = figure ? (
    <Standing figure={figure} write={write} />
  ) : (
    <Badge tone="warn">{w.lowerBound}</Badge>
  );
  const [exact, simulated] = [pricing.exact, simulatedIn(pricing)];
  const either = (key: "lossChance" | "standardDeviation") =>
    exact?.night?.payout?.[key] ?? simulated?.night?.payout?.[key];
  const { cards, never } =
    [exact, simulated].map((one) => one?.breakEven).find((even) => even?.cards || even?.never) ??
    {};
  const meaning = !figure
    ? w.exactPart(money(payout))
    : sales === 0
      ? w.givePrice
      : (payout > sales ? w.loses : w.keeps)(
          money(sales),
          rounded(payout),
          rounded(Math.abs(sales - payout)),
        );
  const text: typeof figureText = (lesser, writer) =>
    lesser ? figureText(lesser, writer) : w.unknown;
  const ofSales = (shown: string) => (sales > 0 ? shown : undefined);
  return (
    <>
      <div class={sales > 0 && payout > sales ? "row spread top losing" : "row spread top"}>
        <Headline label={main.label} figure={main.text} aside={standing}>
          {meaning}
        </Headline>
        <div class="row">{actions}</div>
      </div>
      <Figures
        of={[
          [w.breakEven, ofSales(never ? w.never : text(cards, fixed))],
          [w.lossChance, ofSales(text(either("lossChance"), chance))],
          [
            w.deviation,
            text(either("standardDeviation"), (spread) => money(spread, spread < 1000 ? 2 : 0)),
          ],
        ]}
      />
    </>
  );
}
