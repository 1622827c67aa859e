import { toJson } from "@bufbuild/protobuf";
import { BaccaratBetSchema } from "#api/baccarat";
import type { BaccaratPayTable, DesignBaccaratBetResponse } from "#api/baccarat_design";
import { ProbabilityService } from "#api/probability_service";
import { call } from "#frame/api/calls";
import { fixed, percent, typed, typedList } from "#frame/numbers";
import { useQuestion } from "#frame/state/address";
import { useAnswer } from "#frame/state/answer";
import { Faults, Unplaced } from "#frame/ui/faults";
import { Check, Fold, Group, TextField } from "#frame/ui/inputs";
import { Badge, Card, Shown, Working } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import type { ChosenBet } from "./chosen_bet";
import { conditionInWords } from "./conditions";
import { draftOf, parseOdds } from "./draft";
import { words } from "./words";

function payouts({ bet }: BaccaratPayTable): string[] {
  const lines = bet ? draftOf(toJson(BaccaratBetSchema, bet)).lines : [];
  return lines.filter(({ result }) => result === "pays").map(({ amount }) => amount);
}

interface Designed {
  design: DesignBaccaratBetResponse;
  title(): string;
}

function Tables({ design, title, chosen }: Designed & { chosen: ChosenBet }) {
  const w = words().design;
  const { original, tables, onTarget, obstacle, cutShort } = design;
  if (!original) return null;
  const present = payouts(original);
  const isPresent = (table: BaccaratPayTable) => `${payouts(table)}` === `${present}`;
  return (
    <>
      {!onTarget && (
        <p class="notice">
          {w.offTarget} <span lang="en">{obstacle}</span>
        </p>
      )}
      <Table
        label={w.title}
        rows={tables.some(isPresent) ? tables : [...tables, original]}
        marked={isPresent}
        columns={[
          {
            heading: w.pays,
            words: true,
            cell: (table) => (
              <span class="payouts">
                {payouts(table).map((odds, i) => (
                  <span key={i} class={odds === present[i] ? undefined : "changed"}>
                    {odds}{" "}
                  </span>
                ))}
              </span>
            ),
          },
          { heading: w.edge, cell: ({ houseEdge }) => percent(houseEdge?.value ?? 0) },
          {
            heading: w.variance,
            minor: true,
            cell: ({ variance }) => fixed(variance?.value ?? 0, 2),
          },
          {
            heading: w.exposure,
            cell: ({ counterUnitsPerShoe }) => `≈ ${fixed(counterUnitsPerShoe, 2)}`,
          },
          {
            heading: "",
            cell: (table) =>
              isPresent(table) ? (
                <Badge>{w.present}</Badge>
              ) : (
                <button type="button" onClick={() => table.bet && chosen.adopt(table.bet, title())}>
                  {w.use}
                </button>
              ),
          },
        ]}
      />
      <p class="note">
        {w.exposureNote} {cutShort && w.cutShort}
      </p>
    </>
  );
}

export function Design({ chosen }: { chosen: ChosenBet }) {
  const w = words().design;
  const { values, bind, set } = useQuestion({ edge: "10", cap: "", hold: "" });
  const lines = chosen.draft?.lines ?? [];
  const held = typedList(values.hold).filter(
    (number) => lines[Number(number) - 1]?.result === "pays",
  );
  const answer = useAnswer([chosen.question, values, held], async (signal): Promise<Designed> => {
    const request = {
      ...chosen.request(),
      houseEdge: typed(values.edge)?.replace(/\s*%?$/, "%"),
      maxAward: typed(values.cap) ? parseOdds(values.cap, "max_award") : undefined,
      fixedLines: held,
    };
    const design = await call(ProbabilityService.method.designBaccaratBet, request, signal);
    return { design, title: chosen.title };
  });
  const hold = (number: string, on: boolean) =>
    set({ hold: `${on ? [...held, number] : held.filter((other) => other !== number)}` });
  return (
    <Card title={w.title} aside={answer.busy && <Working />}>
      <Faults fault={answer.fault}>
        <Group>
          <TextField label={w.target} path="house_edge" keys="decimal" {...bind("edge")} />
          <TextField label={w.cap} path="max_award" placeholder={w.noCap} {...bind("cap")} />
        </Group>
        {lines.length > 1 && (
          <Fold title={w.hold} open={held.length > 0}>
            <div>
              {lines.map(
                (line, i) =>
                  line.result === "pays" && (
                    <Check
                      key={i}
                      label={`${line.amount} · ${conditionInWords(line.when)}`}
                      value={held.includes(`${i + 1}`)}
                      onChange={(on) => hold(`${i + 1}`, on)}
                    />
                  ),
              )}
            </div>
          </Fold>
        )}
        <Unplaced />
        <Shown answer={answer}>{(designed) => <Tables {...designed} chosen={chosen} />}</Shown>
      </Faults>
    </Card>
  );
}
