// How a figure is written, so that one that was simulated never looks exact.

import type { Estimate } from "#api/values";
import { frameWords } from "../words";
import { Badge } from "./layout";

/** A plain number is exact. */
export type Figure = number | Estimate;

type Writer = (value: number, decimals?: number) => string;

export function exactValue(figure: Figure | undefined): number | undefined {
  if (typeof figure !== "object") return figure;
  return figure.certain ? figure.value : figure.exact;
}

export const bestValue = (figure: Figure) =>
  typeof figure === "number" ? figure : (exactValue(figure) ?? figure.value);

/** The figure as one number, after "≈" unless it is exact. */
export function about(figure: Figure | undefined, write: Writer): string {
  if (figure === undefined) return "—";
  return `${exactValue(figure) === undefined ? "≈\u00a0" : ""}${write(bestValue(figure))}`;
}

/** A simulated figure whose interval is wider than this share of it is shown as that interval. */
const ROUGH = 0.1;

/** A figure as it is known: exactly, about, within a range, or not at all. */
export function figureText(figure: Figure | undefined, write: Writer): string {
  if (typeof figure !== "object" || exactValue(figure) !== undefined) return about(figure, write);
  const { value, low, high, shortfall } = figure;
  if (low === undefined || high === undefined) {
    return shortfall ? frameWords().tooRare : about(figure, write);
  }
  // A chance near either end is written as a bound, which may hold the whole interval.
  const [from, to] = [write(low), write(high)];
  if (to.startsWith("<")) return to;
  if (from.startsWith(">")) return from;
  if (high - low <= ROUGH * Math.abs(value) || from === to) return about(figure, write);
  return low < 0 ? frameWords().range(from, to) : `${from.startsWith("<") ? write(0) : from}–${to}`;
}

/** Its 95% interval, with more decimals if the ends would look alike. */
export function intervalText({ low, high }: Estimate, write: Writer): string | undefined {
  if (low === undefined || high === undefined) return undefined;
  const decimals = write(low) === write(high) ? 4 : 2;
  return frameWords().range(write(low, decimals), write(high, decimals));
}

/** How good a headline's figure is. `badge` stands for "Simulated". */
export function Standing(props: { figure: Figure; write: Writer; badge?: string }) {
  const w = frameWords();
  const { figure, write, badge = w.simulated } = props;
  if (typeof figure === "number" || exactValue(figure) !== undefined) {
    return <Badge tone="good">{w.exact}</Badge>;
  }
  const interval = intervalText(figure, write);
  return (
    <>
      <Badge tone="warn">{badge}</Badge>
      <span class="note">{interval ? `${w.interval}${w.colon}${interval}` : w.noInterval}</span>
    </>
  );
}
