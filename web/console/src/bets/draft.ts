// A bet as it is being edited: its conditions as the API has them, and its amounts as typed.

import type {
  BaccaratBet_LineJson,
  BaccaratBetJson,
  BaccaratConditionJson,
  OddsJson,
} from "#api/baccarat";
import { Fault } from "#frame/api/fault";
import { typed } from "#frame/numbers";

export type Result = "pays" | "push" | "lose" | "loseShare" | "meterShare";

export interface DraftLine {
  name: string;
  when: BaccaratConditionJson;
  result: Result;
  amount: string;
}

export interface Draft {
  name: string;
  lines: DraftLine[];
  offered?: BaccaratConditionJson | undefined;
  meter?: string | undefined;
}

export const hasAmount = (result: Result) => result !== "push" && result !== "lose";

export function oddsText({ win = 0, stake = 1, quotedFor }: OddsJson): string {
  return quotedFor ? `${win + stake} for ${stake}` : `${win}:${stake}`;
}

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** "12:1", "12 to 1", "12", "0.95" and "13 for 1"; and "1赔12", which names the stake first. */
export function parseOdds(text: string, field: string): OddsJson {
  const match = /^(\d{1,7}(?:\.\d{1,2})?)(?:\s*(:|\/|to|for|赔)\s*(\d{1,7}(?:\.\d{1,2})?))?$/i.exec(
    typed(text) ?? "",
  );
  if (!match) throw new Fault("write odds such as 12:1, 0.95 or 25 for 1", field);
  const [, first, word = "", second = "1"] = match;
  const [paid = 0, stake = 0] = (word === "赔" ? [second, first] : [first, second]).map((part) =>
    Math.round(100 * Number(part)),
  );
  const quotedFor = word.toLowerCase() === "for" || undefined;
  const factor = commonFactor(commonFactor(paid, stake), 100);
  return { win: (quotedFor ? paid - stake : paid) / factor, stake: stake / factor, quotedFor };
}

function draftLine({ name = "", when = {}, ...line }: BaccaratBet_LineJson): DraftLine {
  if (line.pays) return { name, when, result: "pays", amount: oddsText(line.pays) };
  if (line.loseShare) return { name, when, result: "loseShare", amount: line.loseShare };
  if (line.meterShare) return { name, when, result: "meterShare", amount: line.meterShare };
  return { name, when, result: line.push ? "push" : "lose", amount: "" };
}

/** The bet must have its lines written out, as in a response. */
export function draftOf({ name = "", lines = [], offered, meter }: BaccaratBetJson): Draft {
  return { name, lines: lines.map(draftLine), offered, meter };
}

export function betOf({ name, lines, offered, meter = "" }: Draft): BaccaratBetJson {
  return {
    name,
    lines: lines.map(({ name, when, result, amount }, i) => ({
      name,
      when,
      [result]:
        result === "pays"
          ? parseOdds(amount, `lines[${i}].pays`)
          : hasAmount(result)
            ? (typed(amount) ?? "")
            : true,
    })),
    offered,
    meter: lines.some(({ result }) => result === "meterShare") ? typed(meter) : undefined,
  };
}
