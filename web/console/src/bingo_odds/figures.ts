import type { Estimate } from "#api/values";
import { exactValue } from "./pricing";
import { words } from "./words";

/** A simulated figure whose interval is wider than this share of it is shown as that interval. */
const ROUGH = 0.1;

/** A figure as it is known: exactly, about, within a range, or not at all. */
export function figureText(figure: Estimate | undefined, write: (value: number) => string): string {
  if (!figure) return "—";
  const exact = exactValue(figure);
  if (exact !== undefined) return write(exact);
  const { value, low, high, shortfall } = figure;
  const about = `≈ ${write(value)}`;
  if (low === undefined || high === undefined) return shortfall ? words().tooRare : about;
  const rough = high - low > ROUGH * value && write(low) !== write(high);
  return rough ? `${write(low)}–${write(high)}` : about;
}
