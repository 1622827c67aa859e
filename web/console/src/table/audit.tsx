import { useState } from "preact/hooks";
import {
  type AuditHistoryResponse,
  AuditHistoryResponseSchema,
  type HistoryChunkJson,
  AuditHistoryResponse_Verdict as Verdict,
} from "#api/history";
import { RoadmapService } from "#api/roadmap_service";
import { upload } from "#frame/api/calls";
import { fixed, percent, typed, whole } from "#frame/numbers";
import { useAnswer } from "#frame/state/answer";
import { Faults, Unplaced } from "#frame/ui/faults";
import { FullReport, Upload } from "#frame/ui/files";
import { Check, Group, SelectField, TextField, WholeField } from "#frame/ui/inputs";
import { Badge, Card, Figures, Headline, Shown, Working } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import { presetTitle } from "../baccarat/presets";
import { auditWords } from "./audit_words";
import { words } from "./words";

function Finding({ audit }: { audit: AuditHistoryResponse }) {
  const w = auditWords();
  const sides = words();
  const [verdict = "", meaning] = w.verdicts[audit.verdict] ?? [];
  const { hands = 0, banker = 0, player = 0, ties = 0 } = audit.outcomes ?? {};
  const worrying = [Verdict.FAULTS_FOUND, Verdict.UNLIKELY_BY_CHANCE].includes(audit.verdict);
  return (
    <div class={worrying ? "card stack worrying" : "card stack"}>
      <div class="row spread top">
        <Headline label={w.verdict} figure={verdict}>
          {meaning}
        </Headline>
        <FullReport of={[AuditHistoryResponseSchema, audit]} />
      </div>
      <Figures
        of={[
          [w.shoes, fixed(audit.shoes)],
          [w.hands, fixed(hands)],
          [sides.banker, fixed(banker)],
          [sides.player, fixed(player)],
          [sides.tie, fixed(ties)],
        ]}
      />
    </div>
  );
}

function FaultyHands({ audit: { faults, faultCounts } }: { audit: AuditHistoryResponse }) {
  const w = auditWords();
  const count = faultCounts.reduce((sum, kind) => sum + Number(kind.count), 0);
  return (
    <Card title={w.faults(count)}>
      <Table
        label={w.faults(count)}
        rows={faults}
        columns={[
          { heading: w.line, cell: ({ line }) => (line ? fixed(line) : "") },
          { heading: w.shoeAndHand, cell: ({ shoe, hand }) => `${shoe + 1n} / ${hand + 1n}` },
          {
            heading: w.whatIsWrong,
            words: true,
            cell: ({ kind, description }) => (
              <>
                {w.faultKinds[kind]}
                <p class="note" lang="en">
                  {description}
                </p>
              </>
            ),
          },
        ]}
      />
      {count > faults.length && <p class="note">{w.firstOnly(fixed(faults.length))}</p>}
    </Card>
  );
}

function Tests({ audit }: { audit: AuditHistoryResponse }) {
  const w = auditWords();
  const rows: { name?: string; pValue?: number; alarm: boolean; ran: boolean }[] = [
    ...audit.tests.map(({ kind, pValue, alarm }) => ({
      name: w.tests[kind],
      pValue,
      alarm,
      ran: pValue !== undefined,
    })),
    ...audit.frequencyTests.map(({ kind, counts }) => ({
      name: w.cardTests[kind],
      pValue: Math.min(1, ...counts.map(({ pValue }) => pValue)),
      alarm: counts.some(({ alarm }) => alarm),
      ran: true,
    })),
    ...audit.runSearches.map(({ kind, alarms }) => ({
      name: w.searches[kind],
      alarm: alarms > 0,
      ran: true,
    })),
  ];
  const written = (p: number) => (p < 0.0001 ? "< 0.0001" : fixed(p, 4));
  return (
    <Card title={w.randomness}>
      <Table
        label={w.randomness}
        rows={rows}
        columns={[
          { heading: w.test, words: true, cell: ({ name }) => name },
          {
            heading: w.pValue,
            cell: ({ pValue }) => (pValue === undefined ? "" : written(pValue)),
          },
          {
            heading: w.found,
            cell: ({ alarm, ran }) =>
              alarm ? <Badge tone="bad">{w.alarm}</Badge> : ran ? w.nothing : w.tooFew,
          },
        ]}
      />
    </Card>
  );
}

function Returns({ audit }: { audit: AuditHistoryResponse }) {
  const w = auditWords();
  return (
    <Card title={w.returns}>
      <Table
        label={w.returns}
        rows={audit.returns}
        columns={[
          { heading: words().bet, words: true, cell: ({ bet }) => presetTitle(bet) },
          { heading: w.inTheLog, cell: ({ flatReturn }) => percent(flatReturn?.actual ?? 0) },
          { heading: w.expected, cell: ({ flatReturn }) => percent(flatReturn?.exact ?? 0) },
          { heading: w.band, cell: ({ flatReturn }) => `±${percent(flatReturn?.band ?? 0)}` },
        ]}
      />
      <p class="note">{w.bandNote}</p>
    </Card>
  );
}

/** The options of the log's reader, for what a file cannot tell. */
function useLogOptions() {
  const w = auditWords();
  const [codes, setCodes] = useState("");
  const [shoes, setShoes] = useState("");
  const [newestFirst, setNewestFirst] = useState(false);
  const [oneShoe, setOneShoe] = useState(false);
  const given = {
    "keep-bad-rows": "true",
    codes: typed(codes),
    shoes,
    "newest-first": newestFirst && "true",
    "one-shoe": oneShoe && "true",
  };
  return {
    options: Object.entries(given).filter((option): option is [string, string] => !!option[1]),
    children: (
      <>
        <TextField label={w.codes} placeholder="1=B,2=P,3=T" value={codes} onChange={setCodes} />
        <SelectField
          label={w.grid}
          options={Object.entries(w.grids)}
          value={shoes}
          onChange={setShoes}
        />
        <Check label={w.newestFirst} value={newestFirst} onChange={setNewestFirst} />
        <Check label={w.oneShoe} value={oneShoe} onChange={setOneShoe} />
      </>
    ),
  };
}

export function Audit() {
  const w = auditWords();
  const [log, setLog] = useState<{ chunks: HistoryChunkJson[]; readAt: number }>();
  const [decks, setDecks] = useState("8");
  const answer = useAnswer([log?.readAt, decks], async (signal) => {
    const settings = { decks: whole(decks, "settings.decks") };
    const chunks = log?.chunks.map((chunk) => ({ chunk }));
    return chunks && upload(RoadmapService.method.auditHistory, [{ settings }, ...chunks], signal);
  });
  return (
    <Faults fault={answer.fault}>
      <div class="audit">
        <Card title={w.log}>
          <p class="note">{w.about}</p>
          <Upload<HistoryChunkJson>
            kind="history"
            label={w.choose}
            columnExample="result=Actual"
            onStart={() => setLog(undefined)}
            onRead={(chunks) => setLog({ chunks, readAt: performance.now() })}
            {...useLogOptions()}
          />
          <Group>
            <WholeField
              label={words().settings.decks}
              path="settings.decks"
              value={decks}
              onChange={setDecks}
            />
          </Group>
        </Card>
        <div class="stack">
          <Unplaced />
          {!log ? (
            <p class="card awaited">{w.awaited}</p>
          ) : (
            answer.busy && !answer.value && <Working />
          )}
          <Shown answer={answer}>
            {(audit) =>
              log &&
              audit && (
                <>
                  <Finding audit={audit} />
                  {audit.faults.length > 0 && <FaultyHands audit={audit} />}
                  <div class="columns top">
                    <Tests audit={audit} />
                    <Returns audit={audit} />
                  </div>
                </>
              )
            }
          </Shown>
        </div>
      </div>
    </Faults>
  );
}
