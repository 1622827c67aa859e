// The parts of the answer that the two games share.

import { chance, fixed, percent } from "#frame/numbers";
import { Chart } from "#frame/ui/chart";
import {
  about,
  bestValue,
  exactValue,
  type Figure,
  figureText,
  Standing,
} from "#frame/ui/estimates";
import { FullReport } from "#frame/ui/files";
import { Card, CopyLink, Figures, Headline, Working } from "#frame/ui/layout";
import type { Histogram, Outlook } from "./outlook";
import { words } from "./words";

export const twoPlaces = (value: number, decimals = 2) => fixed(value, decimals);

export const briefPrice = ({ breakEven }: Outlook) =>
  `${words().breakEven} ${about(breakEven, twoPlaces)}`;

function profitInWords(profit: Figure | undefined): string {
  const w = words();
  if (profit === undefined) return w.chargeMore;
  const { low = 0, high = 0 } = typeof profit === "object" ? profit : {};
  if (exactValue(profit) === undefined && low < 0 && high > 0) return w.tooClose;
  const amount = about(profit, (value) => twoPlaces(Math.abs(value)));
  return bestValue(profit) < 0 ? w.loses(amount) : w.makes(amount);
}

export function PriceLead(props: { outlook: Outlook; figures: [string, string | undefined][] }) {
  const w = words();
  const { breakEven, profit, lossChance, simulation, report } = props.outlook;
  return (
    <>
      <div class="row spread top">
        <Headline
          label={w.breakEven}
          figure={about(breakEven, twoPlaces)}
          aside={
            <>
              <Standing
                figure={breakEven}
                write={twoPlaces}
                badge={simulation && w.simulated(fixed(simulation.games))}
              />
              {simulation?.exactToCome && <Working label={w.exactToCome} />}
            </>
          }
        >
          {profitInWords(profit)}
        </Headline>
        <div class="row">
          <CopyLink />
          <FullReport of={report} />
        </div>
      </div>
      <Figures
        of={[
          [
            w.lossChance,
            lossChance === undefined
              ? undefined
              : figureText(lossChance, (share) => chance(share, 1)),
          ],
          ...props.figures,
        ]}
      />
    </>
  );
}

/** Values less likely than this share of the likeliest would be bars of no height. */
const VISIBLE = 0.002;

export function HistogramCard(props: { title: string; unit: string; histogram: Histogram }) {
  const w = words();
  const { mean, points } = props.histogram;
  const tallest = points.reduce((most, [, p]) => Math.max(most, p), 0);
  const seen = points.map(([, p]) => p >= tallest * VISIBLE);
  const shown = points.slice(seen.indexOf(true), seen.lastIndexOf(true) + 1);
  return (
    <Card title={props.title}>
      <Chart
        label={props.title}
        series={[{ name: w.chance, kind: "bars", points: shown }]}
        xLabel={props.unit}
        formatY={percent}
        marks={[{ x: bestValue(mean), label: w.mean(about(mean, twoPlaces)) }]}
      />
      {shown.at(-1) !== points.at(-1) && (
        <p class="note">{w.tailLeftOut(fixed(shown.at(-1)?.[0] ?? 0))}</p>
      )}
    </Card>
  );
}
