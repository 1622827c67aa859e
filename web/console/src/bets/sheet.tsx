import { toJson } from "@bufbuild/protobuf";
import { BaccaratBetSchema } from "#api/baccarat";
import {
  type CalculateBaccaratOddsResponse,
  CalculateBaccaratOddsResponseSchema,
} from "#api/baccarat_odds";
import { ProbabilityService } from "#api/probability_service";
import { call } from "#frame/api/calls";
import { chance, fixed, oneIn, percent } from "#frame/numbers";
import { language } from "#frame/state/language";
import { FullReport } from "#frame/ui/files";
import { Badge, Card, CopyLink, Figures, Headline } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import { frameWords } from "#frame/words";
import type { ChosenBet } from "./chosen_bet";
import { conditionInWords } from "./conditions";
import { type DraftLine, draftOf } from "./draft";
import { words } from "./words";

const { calculateBaccaratOdds } = ProbabilityService.method;

interface Priced {
  odds: CalculateBaccaratOddsResponse;
  title(): string;
}

export async function askSheet(chosen: ChosenBet, signal: AbortSignal): Promise<Priced> {
  const { bet, decks } = chosen.request();
  const request = {
    bets: [bet],
    shoes: [{ decks }],
    includeSheets: true,
    includeDescriptions: true,
  };
  return { odds: await call(calculateBaccaratOdds, request, signal), title: chosen.title };
}

/** The laboratory wants six and eight decks side by side. */
function askLabSheet(chosen: ChosenBet, signal: AbortSignal) {
  const { bet, decks = 8 } = chosen.request();
  const shoes = [...new Set([decks, 8, 6])].map((count) => ({ decks: count }));
  const request = {
    bets: [bet],
    shoes,
    includeSheets: true,
    includeDescriptions: true,
    includeLabFigures: true,
  };
  return call(calculateBaccaratOdds, request, signal);
}

export function briefEdge({ odds }: Priced): string {
  const edge = odds.shoes[0]?.bets[0]?.houseEdge;
  return `${words().design.edge} ${edge ? percent(edge.value) : "—"}`;
}

export function EdgeLead({ odds, title }: Priced) {
  const w = words().sheet;
  const { houseEdge, sheet, offered, breakEvenMeter } = odds.shoes[0]?.bets[0] ?? {};
  if (!houseEdge) return <p class="notice">{w.neverOffered}</p>;
  const pushes = sheet?.pushRate?.value;
  return (
    <>
      <div class="row spread top">
        <Headline
          label={w.houseEdge(title())}
          figure={percent(houseEdge.value)}
          aside={<Badge tone="good">{frameWords().exact}</Badge>}
        >
          {(houseEdge.value < 0 ? w.bettorWins : w.houseKeeps)(
            fixed(Math.abs(100 * houseEdge.value), 2),
          )}
        </Headline>
        <div class="row">
          <CopyLink />
          <FullReport of={[CalculateBaccaratOddsResponseSchema, odds]} />
        </div>
      </div>
      <Figures
        of={[
          [w.returnToPlayer, percent(sheet?.returnToPlayer?.value ?? 0)],
          [w.hitRate, chance(sheet?.hitRate?.value ?? 0)],
          [w.pushRate, pushes ? chance(pushes) : undefined],
          [w.standardDeviation, fixed(sheet?.standardDeviation ?? 0, 2)],
          [w.offeredOn, offered?.chance && chance(offered.chance.value)],
          [w.breakEvenMeter, breakEvenMeter && fixed(breakEvenMeter.value)],
        ]}
      />
    </>
  );
}

function payoutInWords({ result, amount }: Pick<DraftLine, "result" | "amount">): string {
  return words().sheet.payouts[result](amount);
}

export function Sheet({
  chosen,
  odds,
}: {
  chosen: ChosenBet;
  odds: CalculateBaccaratOddsResponse;
}) {
  const w = words().sheet;
  const [bet] = odds.bets;
  const sheet = odds.shoes[0]?.bets[0]?.sheet;
  if (!bet || !sheet) return null;
  const rows = [
    ...draftOf(toJson(BaccaratBetSchema, bet)).lines.map((line, i) => ({
      // The server's sentences read better, but it has them only in English.
      when:
        (language.value === "en" && odds.descriptions[0]?.lines[i]?.condition) ||
        conditionInWords(line.when),
      pays: payoutInWords(line),
      dead: odds.deadLines.find((dead) => dead.line === i)?.reason,
      figures: sheet.lines[i],
    })),
    {
      when: w.otherwise,
      pays: payoutInWords({ result: "lose", amount: "" }),
      dead: undefined,
      figures: sheet.otherwise,
    },
  ];
  return (
    <Card
      title={w.title}
      aside={
        <FullReport
          label={w.labSheet}
          choices={{ kind: "lab-sheet" }}
          of={[CalculateBaccaratOddsResponseSchema, (signal) => askLabSheet(chosen, signal)]}
        />
      }
    >
      <Table
        label={w.title}
        rows={rows}
        columns={[
          {
            heading: w.when,
            words: true,
            cell: ({ when, dead }) => (
              <p class="sentence">
                {when} {dead !== undefined && <Badge tone="warn">{w.dead[dead]}</Badge>}
              </p>
            ),
          },
          { heading: w.pays, cell: ({ pays }) => pays },
          { heading: w.chance, cell: ({ figures }) => chance(figures?.chance?.value ?? 0, 4) },
          {
            heading: w.oneIn,
            minor: true,
            cell: ({ figures }) => oneIn(figures?.chance?.value ?? 0, 1),
          },
          {
            heading: w.contribution,
            cell: ({ figures }) => percent(figures?.contribution?.value ?? 0),
          },
        ]}
      />
    </Card>
  );
}
