// The parts of the answer that the two games share.

import { chance, fixed, percent } from "#frame/numbers";
import { Chart } from "#frame/ui/chart";
import { FullReport } from "#frame/ui/files";
import { Badge, Card, CopyLink, Figures, Headline, Working } from "#frame/ui/layout";
import { frameWords } from "#frame/words";
import type { Histogram, Outlook } from "./outlook";
import { words } from "./words";

function Standing({ simulation }: Pick<Outlook, "simulation">) {
  const w = words();
  if (!simulation) return <Badge tone="good">{frameWords().exact}</Badge>;
  const { low, high } = simulation.breakEven ?? {};
  return (
    <>
      <Badge tone="warn">{w.simulated(fixed(simulation.games))}</Badge>
      {simulation.exactToCome ? (
        <Working label={w.exactToCome} />
      ) : (
        low !== undefined &&
        high !== undefined && <span class="note">{w.interval(fixed(low, 2), fixed(high, 2))}</span>
      )}
    </>
  );
}

const price = ({ breakEven, simulation }: Outlook) =>
  `${simulation ? "≈ " : ""}${fixed(breakEven, 2)}`;

export const briefPrice = (outlook: Outlook) => `${words().breakEven} ${price(outlook)}`;

export function PriceLead(props: { outlook: Outlook; figures: [string, string | undefined][] }) {
  const w = words();
  const { profit, lossChance, simulation, report } = props.outlook;
  return (
    <>
      <div class="row spread top">
        <Headline
          label={w.breakEven}
          figure={price(props.outlook)}
          aside={<Standing simulation={simulation} />}
        >
          {profit === undefined
            ? w.chargeMore
            : (profit < 0 ? w.loses : w.makes)(fixed(Math.abs(profit), 2))}
        </Headline>
        <div class="row">
          <CopyLink />
          <FullReport of={report} />
        </div>
      </div>
      <Figures
        of={[
          [w.lossChance, lossChance === undefined ? undefined : chance(lossChance, 1)],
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
        marks={[{ x: mean, label: w.mean(fixed(mean, 2)) }]}
      />
      {shown.at(-1) !== points.at(-1) && (
        <p class="note">{w.tailLeftOut(fixed(shown.at(-1)?.[0] ?? 0))}</p>
      )}
    </Card>
  );
}
