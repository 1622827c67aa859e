import type { CountCut, CountPlay, CountResult } from "#api/baccarat_count";
import { type RunSimulationResponse, RunSimulationResponseSchema } from "#api/simulation";
import { decimal, fixed, percent, signed, whole, wholes } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { SEED, useSimulation } from "#frame/state/simulation";
import { Chart } from "#frame/ui/chart";
import { about, figureText, intervalText, Standing } from "#frame/ui/estimates";
import { Faults, Unplaced } from "#frame/ui/faults";
import { FullReport } from "#frame/ui/files";
import { Check, Fold, Group, TextField, WholeField } from "#frame/ui/inputs";
import { Badge, Card, Figures, Headline, Shown } from "#frame/ui/layout";
import { RunControls } from "#frame/ui/run";
import { Table } from "#frame/ui/table";
import { frameWords } from "#frame/words";
import type { ChosenBet } from "./chosen_bet";
import { words } from "./words";

const EXAMPLE = { shoes: "200,000", tags: "", trigger: "", cuts: "", perfect: "" };

// A count on a main bet wins less than a thousandth of a unit.
const decimalsFor = (units: number) => (Math.abs(units) < 0.01 ? 5 : 3);
const unitsLike =
  (typical = 0) =>
  (units: number) =>
    fixed(units, decimalsFor(typical));
const trueCount = (value: number) => `${value}`.replace("-", "−");

function Winnings({ snapshot, result }: { snapshot: RunSimulationResponse; result?: CountResult }) {
  const w = words().count;
  const headline = (name: string) => snapshot.headlines.find((one) => one.name === name)?.estimate;
  const won = headline("units-per-shoe");
  const units = unitsLike(won?.value);
  const perfect = headline("perfect-play-units-per-shoe");
  const [cut] = result?.cuts ?? [];
  const trigger = result?.experiment?.trigger ?? cut?.bestTrigger;
  const meaning = () => {
    if (!cut) return undefined;
    if (cut.triggers.length === 0) return w.noCount(cut.minCut);
    return trigger === undefined ? w.noTriggerWins : w.betsFrom(trueCount(trigger), cut.minCut);
  };
  return (
    <>
      <Headline
        label={w.won}
        figure={about(won, units)}
        quiet={!result}
        aside={won && <Standing figure={won} write={units} />}
      >
        {meaning()}
      </Headline>
      <Figures
        of={[
          [w.betRate, figureText(headline("bet-rate"), percent)],
          [w.edge, figureText(headline("edge"), percent)],
          [w.perfectWins, perfect && figureText(perfect, units)],
        ]}
      />
    </>
  );
}

function Tags({ tags }: { tags: number[] }) {
  const w = words().count;
  const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  if (tags.every((tag) => tag === 0)) return null;
  if (tags.length > ranks.length) return <p class="note">{w.tagsBySuit}</p>;
  return (
    <figure class="tags">
      <figcaption class="note">{w.tagsUsed}</figcaption>
      <dl>
        {tags.map((tag, i) => (
          <div key={i}>
            <dt>{ranks[i]}</dt>
            <dd>{signed(tag)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function Triggers({ cut }: { cut: CountCut }) {
  const w = words().count;
  const isBest = ({ trigger }: CountPlay) => trigger !== undefined && trigger === cut.bestTrigger;
  const units = unitsLike((cut.triggers.find(isBest) ?? cut.perfectPlay)?.unitsPerShoe?.value);
  return (
    <Table
      label={w.triggers}
      rows={cut.perfectPlay ? [...cut.triggers, cut.perfectPlay] : cut.triggers}
      marked={isBest}
      columns={[
        {
          heading: w.trigger,
          words: true,
          cell: (play) => (
            <>
              {play.trigger === undefined ? w.perfectPlay : trueCount(play.trigger)}{" "}
              {isBest(play) && <Badge tone="good">{cut.bestIsClear ? w.best : w.bestSoFar}</Badge>}
            </>
          ),
        },
        { heading: w.betRate, cell: ({ betRate }) => about(betRate, percent) },
        { heading: w.edge, cell: ({ edge }) => about(edge, percent) },
        { heading: w.unitsAShoe, cell: ({ unitsPerShoe }) => about(unitsPerShoe, units) },
        {
          heading: frameWords().interval,
          minor: true,
          cell: ({ unitsPerShoe }) => (unitsPerShoe && intervalText(unitsPerShoe, units)) ?? "—",
        },
        {
          heading: w.n0,
          minor: true,
          cell: ({ n0 }) => (n0 === undefined ? "—" : `≈ ${fixed(n0)}`),
        },
      ]}
    />
  );
}

function Curves({ cuts }: { cuts: CountCut[] }) {
  const w = words().count;
  const wins = cuts[0]?.triggers.map(({ unitsPerShoe }) => unitsPerShoe?.value ?? 0) ?? [];
  const best = Math.max(...wins);
  // Low triggers can lose so much that the rest would look flat.
  const first = best > 0 ? wins.findIndex((won) => won >= -2 * best) : 0;
  return (
    <>
      <h3>{w.curves}</h3>
      <Chart
        label={w.curves}
        xLabel={w.trigger}
        formatY={fixed}
        decimals={decimalsFor(best)}
        series={cuts.slice(0, 4).map(({ minCut, triggers }) => ({
          name: w.cut(minCut),
          kind: "line",
          points: triggers
            .slice(first)
            .map(({ trigger = 0, unitsPerShoe }) => [trigger, unitsPerShoe?.value ?? 0]),
        }))}
      />
    </>
  );
}

function Findings({ snapshot }: { snapshot: RunSimulationResponse }) {
  const w = words().count;
  const result = snapshot.result.case === "count" ? snapshot.result.value : undefined;
  const [cut] = result?.cuts ?? [];
  return (
    <>
      {snapshot.completedTrials > 0 && <Winnings snapshot={snapshot} result={result} />}
      {result && cut && (
        <>
          <Tags tags={result.experiment?.tags ?? []} />
          {cut.triggers.length > 1 && <Curves cuts={result.cuts} />}
          <Fold title={w.everyTrigger(cut.minCut)}>
            <Triggers cut={cut} />
          </Fold>
          <div class="row">
            <FullReport of={[RunSimulationResponseSchema, snapshot]} label={w.report} />
          </div>
        </>
      )}
    </>
  );
}

export function Count({ chosen }: { chosen: ChosenBet }) {
  const w = words().count;
  const { values, bind, set } = useQuestion(EXAMPLE);
  const run = useSimulation([chosen.question, values], () => ({
    experiment: {
      count: {
        ...chosen.request(),
        tags: wholes(values.tags, "tags"),
        cuts: wholes(values.cuts, "cuts"),
        trigger: decimal(values.trigger, "trigger"),
        perfectPlay: values.perfect !== "",
      },
    },
    trials: whole(values.shoes, "trials")?.toString(),
    seed: SEED,
  }));
  const ownCount = [values.tags, values.trigger, values.cuts, values.perfect].some(
    (text) => text !== "",
  );
  return (
    <Card title={w.title}>
      <Faults fault={run.fault}>
        <p class="note">{w.about}</p>
        <Fold title={w.options} open={ownCount || values.shoes !== EXAMPLE.shoes}>
          <Group>
            <WholeField label={w.shoes} path="trials" {...bind("shoes")} />
            <TextField label={w.cuts} path="cuts" placeholder="14, 26, 52" {...bind("cuts")} />
            <TextField label={w.tags} path="tags" placeholder={w.derived} {...bind("tags")} />
            <TextField
              label={w.trigger}
              path="trigger"
              placeholder={w.theBest}
              {...bind("trigger")}
            />
            <Check
              label={w.addPerfectPlay}
              value={values.perfect !== ""}
              onChange={(on) => set({ perfect: on ? "yes" : "" })}
            />
          </Group>
        </Fold>
        <RunControls run={run} label={w.run} unit={w.shoesUnit} />
        <Unplaced />
        <Shown answer={run}>{(progress) => <Findings snapshot={progress.snapshot} />}</Shown>
      </Faults>
    </Card>
  );
}
