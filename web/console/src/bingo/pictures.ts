// Patterns as cells. A picture is rows of "X" and ".", with "/" between them.

import type { BingoFormatJson, BingoPreset } from "#api/bingo";
import { useListedPresets } from "#frame/state/presets";
import { ballsOf } from "./games";

/** The patterns that have names for this format. There are none until the server answers. */
export function usePresets(format: BingoFormatJson): BingoPreset[] {
  const listed = useListedPresets();
  return listed?.bingoPatterns.filter((preset) => preset.format?.balls === ballsOf(format)) ?? [];
}

export const presetNamed = (presets: BingoPreset[], name: string | undefined) =>
  presets.find(({ pattern, aliases }) => [pattern?.name, ...aliases].includes(name));

export interface Face {
  rows: number;
  /** A ticket's picture has only its numbers, five to a row. */
  columns: number;
  /** The index of the free cell, if there is one. */
  free?: number | undefined;
}

export function faceOf(format: BingoFormatJson): Face {
  const balls = ballsOf(format);
  if (balls === 90) return { rows: 3, columns: 5 };
  if (balls === 80) return { rows: 4, columns: 4 };
  const side = balls === 30 ? 3 : 5;
  const free = format.freeCell ?? balls === 75;
  return { rows: side, columns: side, free: free ? (side * side - 1) / 2 : undefined };
}

/** Whether each cell is marked, row by row. A small picture goes in the top left corner. */
export function cellsOf(picture: string | undefined, { rows, columns }: Face): boolean[] {
  const lines = picture?.split("/") ?? [];
  return Array.from(
    { length: rows * columns },
    (_, cell) => lines[Math.floor(cell / columns)]?.[cell % columns] === "X",
  );
}

/** One way to win: as many of the shapes as it takes, from all over the card. */
export function exampleOf(shapes: { picture?: string }[], atLeast: number, face: Face): boolean[] {
  const apart = Math.max(Math.floor(shapes.length / atLeast), 1);
  const taken = shapes
    .filter((_, i) => i % apart === 0 && i < apart * atLeast)
    .map(({ picture }) => cellsOf(picture, face));
  return cellsOf("", face).map((_, cell) => taken.some((cells) => cells[cell]));
}

export function pictureOf(cells: boolean[], { columns }: Face): string {
  return cells
    .map((marked, cell) => `${cell > 0 && cell % columns === 0 ? "/" : ""}${marked ? "X" : "."}`)
    .join("");
}
