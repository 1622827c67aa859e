import { useState } from "preact/hooks";
import type { BaccaratBet } from "#api/baccarat";
import type { CalculateBaccaratOddsRequestJson } from "#api/baccarat_odds";
import { ProbabilityService } from "#api/probability_service";
import { call } from "#frame/api/calls";
import { download } from "#frame/api/files";
import { Problem, useFault } from "#frame/ui/faults";
import { Upload } from "#frame/ui/files";
import {
  Check,
  Fold,
  Group,
  type Options,
  SelectField,
  TextField,
  WholeField,
} from "#frame/ui/inputs";
import { presetTitle } from "../baccarat/presets";
import type { ChosenBet } from "./chosen_bet";
import { ConditionEditor, replaced } from "./condition_editor";
import { conditionInWords } from "./conditions";
import { type Draft, type DraftLine, hasAmount, type Result } from "./draft";
import { words } from "./words";

const FIRST_AMOUNTS: Record<Result, string> = {
  pays: "1:1",
  push: "",
  lose: "",
  loseShare: "1/2",
  meterShare: "100%",
};
const NEW_LINE: DraftLine = {
  name: "",
  when: { winner: "WINNER_TIE" },
  result: "pays",
  amount: "8:1",
};

interface DraftProps {
  draft: Draft;
  onChange(draft: Draft): void;
}

function Line(
  props: DraftProps & {
    index: number;
    line: DraftLine;
    open: boolean;
    onOpen(index?: number): void;
  },
) {
  const w = words().editor;
  const { draft, index, line, open, onOpen } = props;
  const { lines } = draft;
  const setLines = (next: DraftLine[]) => props.onChange({ ...draft, lines: next });
  const change = (changes: Partial<DraftLine>) =>
    setLines(replaced(lines, index, { ...line, ...changes }));
  const above = lines[index - 1];
  const path = `lines[${index}]`;
  return (
    <li class="pay-line" aria-label={w.line(index + 1)}>
      <button
        type="button"
        class="when"
        aria-expanded={open}
        onClick={() => onOpen(open ? undefined : index)}
      >
        <span class="sentence">{conditionInWords(line.when)}</span>
      </button>
      {hasAmount(line.result) ? (
        <TextField
          label={w.results[line.result]}
          path={["pays", "lose_share", "meter_share"].map((key) => `${path}.${key}`)}
          value={line.amount}
          onChange={(amount) => change({ amount })}
        />
      ) : (
        <span class="note">{w.results[line.result]}</span>
      )}
      <Problem fault={useFault(`${path}.when`)} />
      {open && (
        <div class="stack">
          <ConditionEditor value={line.when} onChange={(when) => change({ when })} />
          <Group>
            <SelectField
              label={w.result}
              options={Object.entries(w.results) as Options<Result>}
              value={line.result}
              onChange={(result) => change({ result, amount: FIRST_AMOUNTS[result] })}
            />
            <TextField
              label={w.label}
              path={`${path}.name`}
              value={line.name}
              onChange={(name) => change({ name })}
            />
          </Group>
          <div class="row">
            {above && (
              <button
                type="button"
                onClick={() => {
                  setLines(replaced(replaced(lines, index, above), index - 1, line));
                  onOpen(index - 1);
                }}
              >
                {w.moveUp}
              </button>
            )}
            <button
              type="button"
              disabled={lines.length === 1}
              onClick={() => {
                setLines(replaced(lines, index));
                onOpen();
              }}
            >
              {w.removeLine}
            </button>
          </div>
        </div>
      )}
    </li>
  );
}

function Lines({ draft, onChange }: DraftProps) {
  const w = words().editor;
  const [opened, setOpened] = useState<number>();
  const add = () => {
    onChange({ ...draft, lines: [...draft.lines, NEW_LINE] });
    setOpened(draft.lines.length);
  };
  return (
    <fieldset>
      <legend>{w.lines}</legend>
      <ol class="pay-lines">
        {draft.lines.map((line, index) => (
          <Line
            key={index}
            {...{ draft, onChange, index, line }}
            open={index === opened}
            onOpen={setOpened}
          />
        ))}
      </ol>
      <div class="row spread">
        <span class="note">{w.firstLineWins}</span>
        <button type="button" onClick={add}>
          {w.addLine}
        </button>
      </div>
    </fieldset>
  );
}

function Offer({ draft, onChange }: DraftProps) {
  const w = words().editor;
  const set = (offered: Draft["offered"]) => onChange({ ...draft, offered });
  return (
    <div>
      <Check
        label={w.offered}
        value={draft.offered !== undefined}
        onChange={(on) => set(on ? {} : undefined)}
      />
      {draft.offered && <ConditionEditor value={draft.offered} onChange={set} />}
      <Problem fault={useFault("offered")} />
    </div>
  );
}

function BetFiles({ chosen, valid }: { chosen: ChosenBet; valid: boolean }) {
  const w = words().editor;
  const [bets, setBets] = useState<BaccaratBet[]>([]);
  // A file may name presets, whose lines the server writes out.
  const load = async ([file]: CalculateBaccaratOddsRequestJson[], signal: AbortSignal) => {
    const answer = await call(
      ProbabilityService.method.calculateBaccaratOdds,
      { bets: file?.bets },
      signal,
    );
    setBets(answer.bets);
    if (answer.bets[0]) chosen.adopt(answer.bets[0]);
  };
  const save = () =>
    download(
      `${chosen.title() || "bet"}.json`,
      "application/json",
      `${JSON.stringify(chosen.request().bet, null, 2)}\n`,
    );
  return (
    <Fold title={w.files}>
      <Upload kind="bets" label={w.load} onStart={() => setBets([])} onRead={load} />
      <div class="row">
        {bets.length > 1 &&
          bets.map((bet, i) => (
            <button
              key={i}
              type="button"
              aria-pressed={bet.name === chosen.title()}
              onClick={() => chosen.adopt(bet)}
            >
              {bet.name}
            </button>
          ))}
        <button type="button" disabled={!valid} onClick={save}>
          {w.save}
        </button>
      </div>
    </Fold>
  );
}

const OWN = "";

export function BetEditor({ chosen, valid }: { chosen: ChosenBet; valid: boolean }) {
  const w = words().editor;
  const { draft, presetName, edit } = chosen;
  const options: Options<string> = [
    [OWN, w.own],
    ...chosen.presets.map(({ name }): [string, string] => [name, presetTitle(name)]),
  ];
  return (
    <>
      <Group columns={3}>
        <div class="field bet-name">
          <SelectField
            label={w.bet}
            options={options}
            value={presetName ?? OWN}
            onChange={(name) =>
              name === OWN ? edit({ name: w.newName, lines: [NEW_LINE] }) : chosen.pick(name)
            }
          />
        </div>
        <WholeField label={w.decks} path="decks" {...chosen.decks} />
        {draft && presetName === undefined && (
          <TextField
            wide
            label={w.name}
            path="bets[0].name"
            value={draft.name}
            onChange={(name) => edit({ ...draft, name })}
          />
        )}
        {draft?.lines.some(({ result }) => result === "meterShare") && (
          <TextField
            wide
            label={w.meter}
            path="meter"
            keys="decimal"
            value={draft.meter ?? ""}
            onChange={(meter) => edit({ ...draft, meter })}
          />
        )}
      </Group>
      {draft && <Lines key={chosen.question.bet} draft={draft} onChange={edit} />}
      {draft && <Offer draft={draft} onChange={edit} />}
      <BetFiles chosen={chosen} valid={valid} />
    </>
  );
}
