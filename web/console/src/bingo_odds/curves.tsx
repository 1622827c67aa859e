import { useState } from "preact/hooks";
import type { BingoProgrammeResult } from "#api/bingo_pricing";
import { fixed, percent } from "#frame/numbers";
import { Chart, type Series } from "#frame/ui/chart";
import { exactValue } from "#frame/ui/estimates";
import { Segments } from "#frame/ui/inputs";
import { Card } from "#frame/ui/layout";
import { patternTitle, prizeTitles } from "../bingo/prizes";
import { cardsIn, type Pricing, returnOf, simulatedIn } from "./pricing";
import { words } from "./words";

const MOST_CURVES = 4;
/** Calls at either end that decide a prize less often than this are left out. */
const VISIBLE = 1e-4;

interface Curve {
  prize: number;
  name: string;
  chances: number[];
  within: number;
}

function curvesOf(pricing: Pricing): Curve[] {
  const titles = prizeTitles(pricing.game.prizes);
  const [exact, simulated] = [pricing.exact, simulatedIn(pricing)].map(
    (one) => one?.night?.games[0]?.prizes ?? [],
  );
  return titles.flatMap((title, prize) => {
    const known = exact?.[prize]?.callChances ?? [];
    const chances = known.length > 0 ? known : (simulated?.[prize]?.callChances ?? []);
    const within = pricing.exact?.games[0]?.prizes[prize]?.within ?? 0;
    const name = known.length > 0 ? title : `≈ ${title}`;
    return chances.some((p) => p > 0) ? [{ prize, name, chances, within }] : [];
  });
}

/** Prizes for one pattern may well be decided together, and then one curve stands for them all. */
function distinct(curves: Curve[]): Curve[] {
  const keys = curves.map(({ chances }) => chances.join());
  return curves.filter((_, i) => keys.indexOf(keys[i] ?? "") === i);
}

export function CallCurves({ pricing }: { pricing: Pricing }) {
  const w = words().calls;
  const [mode, setMode] = useState("by");
  const [picked, setPicked] = useState<number[]>([]);
  const all = curvesOf(pricing);
  const curves = distinct(all);
  if (curves.length === 0) return null;

  const rank = ({ prize }: Curve) => picked.lastIndexOf(prize);
  const chosen = curves.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_CURVES);
  const shown = curves.filter((curve) => chosen.includes(curve));
  const limited = all.filter(
    (curve) => curve.within && shown.some(({ chances }) => `${chances}` === `${curve.chances}`),
  );
  const deadlines = [...new Set(limited.map(({ within }) => within))];
  const pattern = pricing.game.prizes[limited[0]?.prize ?? 0]?.pattern ?? {};
  const whose = limited.length === 1 ? `${patternTitle(pattern)} ` : "";
  const seen = shown.flatMap(({ chances }) =>
    chances.flatMap((p, call) => (p > VISIBLE ? call : [])),
  );
  const [first, last] = [Math.min(...seen, ...deadlines) - 1, Math.max(...seen, ...deadlines)];
  const series = shown.map(({ name, chances }): Series => {
    let total = 0;
    const points = chances.map((p, call): [number, number] => {
      total += p;
      return [call, mode === "by" ? Math.min(total, 1) : p];
    });
    return { name, kind: "line", points: points.slice(first, last + 1) };
  });
  return (
    <Card
      title={w.title}
      aside={
        <Segments
          label={w.title}
          value={mode}
          onChange={setMode}
          options={[
            ["by", w.by],
            ["on", w.on],
          ]}
        />
      }
    >
      <Chart
        label={w.title}
        series={series}
        xLabel={w.call}
        formatY={percent}
        marks={deadlines.map((x) => ({ x, label: `${whose}≤ ${x}` }))}
      />
      {curves.length > MOST_CURVES && (
        <div class="row">
          <span class="note">{w.others}</span>
          {curves
            .filter((curve) => !shown.includes(curve))
            .map(({ prize, name }) => (
              <button key={prize} type="button" onClick={() => setPicked([...picked, prize])}>
                {name}
              </button>
            ))}
        </div>
      )}
    </Card>
  );
}

/** The chart shows rooms from this many times smaller than the user's to as many times larger. */
const REACH = 3;

export function RoomCurve({ rooms, cards }: { rooms: BingoProgrammeResult; cards: number }) {
  const w = words();
  const near = rooms.byRoomSize.filter(
    (night) =>
      night.payout?.sales && cardsIn(night) * REACH >= cards && cardsIn(night) <= cards * REACH,
  );
  if (near.length < 2) return null;
  const returns = near.map(({ payout }) => returnOf(payout));
  const bounded = returns.includes(undefined);
  const exact = returns.every((figure) => exactValue(figure) !== undefined);
  const points = near.map((night, i): [number, number] => {
    const { exactCosts = 0, sales = 1 } = night.payout ?? {};
    return [cardsIn(night), exactValue(returns[i]) ?? returns[i]?.value ?? exactCosts / sales];
  });
  const name = `${bounded ? "≥ " : exact ? "" : "≈ "}${w.returnToPlayer}`;
  return (
    <Card title={w.rooms.title}>
      <Chart
        label={w.rooms.title}
        series={[
          { name, kind: "line", points },
          { name: w.rooms.even, kind: "line", points: points.map(([x]) => [x, 1]) },
        ]}
        xLabel={w.cards}
        formatY={percent}
        marks={cards <= cardsIn(near.at(-1)) ? [{ x: cards, label: fixed(cards) }] : []}
      />
    </Card>
  );
}
