// Numbers as they are shown and as they are typed. Both languages write them alike.

import { Fault } from "./api/fault";

/** With thousands separators and a true minus sign. */
export function fixed(value: number | bigint, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat("en", digits)
    .format(value)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

export function signed(value: number, decimals = 0): string {
  return `${value > 0 ? "+" : ""}${fixed(value, decimals)}`;
}

export function percent(share: number, decimals = 2): string {
  return `${fixed(100 * share, decimals)}%`;
}

/** As `percent`, but what is possible never looks impossible, nor what is not certain, certain. */
export function chance(value: number, decimals = 2): string {
  const least = 0.01 / 10 ** decimals;
  if (value > 0 && value < least / 2) return `<\u00a0${percent(least, decimals)}`;
  if (value < 1 && value > 1 - least / 2) return `>\u00a0${percent(1 - least, decimals)}`;
  return percent(value, decimals);
}

/** The N of "1 in N". */
export function oneIn(value: number, decimals = 0): string {
  return value > 0 ? fixed(1 / value, decimals) : "—";
}

/** For English words: "1 bag", "2 bags". */
export function counted(count: number | bigint, noun: string): string {
  return `${fixed(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** What was typed, without spaces around it or the full-width forms of a Chinese keyboard. */
export function typed(text: string): string | undefined {
  return text.normalize("NFKC").replaceAll("。", ".").replaceAll("−", "-").trim() || undefined;
}

/** The items of a typed list. */
export function typedList(text: string): string[] {
  return (typed(text) ?? "").split(/[\s,;、]+/).filter((item) => item !== "");
}

/** A typed whole number, or nothing for a blank. Anything else is a `Fault` of `field`. */
export function whole(text: string, field: string): number | undefined {
  const digits = typed(text);
  if (digits === undefined) return undefined;
  if (!/^[-+]?(\d+|\d{1,3}(,\d{3})+)$/.test(digits)) throw new Fault("enter a whole number", field);
  const value = Number(digits.replaceAll(",", ""));
  if (Math.abs(value) >= 2 ** 31) throw new Fault("this number is too large", field);
  return value;
}

/** As `whole`, for a number that may have decimals. */
export function decimal(text: string, field: string): number | undefined {
  const digits = typed(text);
  if (digits === undefined) return undefined;
  if (!/^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(digits)) throw new Fault("enter a number", field);
  return Number(digits);
}

/** A typed list of whole numbers. */
export function wholes(text: string, field: string): number[] {
  return typedList(text).flatMap((item) => whole(item, field) ?? []);
}
