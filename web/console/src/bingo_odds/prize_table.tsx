import type { BingoProgrammeResult_Prize } from "#api/bingo_pricing";
import type { Estimate } from "#api/values";
import { chance, fixed, oneIn } from "#frame/numbers";
import { exactValue, figureText } from "#frame/ui/estimates";
import { Card } from "#frame/ui/layout";
import { type Column, Table } from "#frame/ui/table";
import { prizeTitles } from "../bingo/prizes";
import { type Pricing, simulatedIn } from "./pricing";
import { words } from "./words";

type Figure = {
  [Key in keyof BingoProgrammeResult_Prize]-?: BingoProgrammeResult_Prize[Key] extends
    | Estimate
    | undefined
    ? Key
    : never;
}[keyof BingoProgrammeResult_Prize];

/** Below this, a chance is also given as "1 in N". */
const RARE = 0.01;

export function PrizeTable({ pricing }: { pricing: Pricing }) {
  const w = words().table;
  const simulated = simulatedIn(pricing)?.night?.games[0]?.prizes;
  const titles = prizeTitles(pricing.game.prizes);
  const rows = (pricing.exact?.night?.games[0]?.prizes ?? []).map((exact, i) => ({
    title: titles[i],
    amount: exact.amount,
    of: (key: Figure) => exact[key] ?? simulated?.[i]?.[key],
  }));
  type Row = (typeof rows)[number];
  const twoPlaces = (value: number) => fixed(value, 2);
  const column = (key: keyof typeof w & Figure, write: (value: number) => string): Column<Row> => ({
    heading: w[key],
    cell: (row) => figureText(row.of(key), write),
  });
  const odds = ({ of }: Row) => {
    const known = exactValue(of("chance")) ?? 0;
    return known > 0 && known < RARE && <div class="note">{w.oneIn(oneIn(known))}</div>;
  };
  const title: Column<Row> = { heading: w.prize, words: true, cell: ({ title }) => title };
  const jackpots = rows.filter(({ of }) => of("gamesBetweenWins"));
  return (
    <Card title={w.title}>
      <Table
        label={w.title}
        rows={rows}
        columns={[
          title,
          { heading: w.amount, minor: true, cell: ({ amount }) => twoPlaces(amount) },
          { heading: w.chance, cell: (row) => [figureText(row.of("chance"), chance), odds(row)] },
          column("expectedPayout", twoPlaces),
          column("meanCall", (call) => fixed(call, 1)),
          { ...column("meanWinners", twoPlaces), minor: true },
          { ...column("sharedPrizeChance", (share) => chance(share, 1)), minor: true },
        ]}
      />
      {jackpots.length > 0 && <h3>{w.jackpots}</h3>}
      {jackpots.length > 0 && (
        <Table
          label={w.jackpots}
          rows={jackpots}
          columns={[
            title,
            column("gamesBetweenWins", (games) => fixed(games, 1)),
            column("sizeWhenWon", twoPlaces),
          ]}
        />
      )}
    </Card>
  );
}
