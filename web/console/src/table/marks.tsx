// The marks of the roads, each in a cell of 24 units about the origin. None needs its colour.

import type { ComponentChildren } from "preact";
import { Winner } from "#api/baccarat";
import { type ResultCell, RoadColour } from "#api/roadmap";
import { words } from "./words";

export const DERIVED_ROADS = ["bigEyeBoy", "smallRoad", "cockroachPig"] as const;
export type DerivedRoad = (typeof DERIVED_ROADS)[number];

export type Side = "banker" | "player" | "tie";

export const sideOf = (winner: Winner): Side =>
  winner === Winner.BANKER ? "banker" : winner === Winner.PLAYER ? "player" : "tie";

type Result = Pick<ResultCell, "winner"> & Partial<ResultCell>;

function Corners({ cell }: { cell: Result }) {
  return (
    <>
      {cell.bankerPair && <circle class="banker dot" cx={-7.5} cy={-7.5} r={3.6} />}
      {cell.playerPair && <circle class="player dot" cx={7.5} cy={7.5} r={3.6} />}
      {cell.natural && <path class="natural" d="M-8 4.3l3.7 3.7-3.7 3.7-3.7-3.7z" />}
    </>
  );
}

export function Bead({ cell }: { cell: Result }) {
  const side = sideOf(cell.winner);
  return (
    <g class={side}>
      <circle class="solid" r={10.5} />
      <text class="reversed">{words().letters[side]}</text>
      <Corners cell={cell} />
    </g>
  );
}

export function BigRoadMark({ cell }: { cell: Result }) {
  const side = sideOf(cell.winner);
  const { ties = 0 } = cell;
  return (
    <g class={side}>
      <circle class="stroke" r={9} stroke-width={2.4} />
      <text class="small">{words().letters[side]}</text>
      {ties > 0 && <path class="tie stroke" d="M-10 10-5 5M5-5 10-10" stroke-width={2.6} />}
      {ties > 1 && (
        <g class="tie" transform="translate(7 -7)">
          <circle class="dot" r={5.5} />
          <text class="reversed small">{ties}</text>
        </g>
      )}
      <Corners cell={cell} />
    </g>
  );
}

/** A blue mark is split in two, as in the full report. */
export function DerivedMark({ road, colour }: { road: DerivedRoad; colour: RoadColour }) {
  if (colour === RoadColour.UNSPECIFIED) return <path class="none" d="M-4 0H4" />;
  return (
    <g class={colour === RoadColour.RED ? "banker" : "player"}>
      {road === "bigEyeBoy" && <circle class="stroke" r={8} stroke-width={3.6} />}
      {road === "smallRoad" && <circle class="solid" r={9.6} />}
      {road === "cockroachPig" && <path class="stroke" d="M-8 8 8-8" stroke-width={4.4} />}
      {colour === RoadColour.BLUE && <path class="split" d="M-9-9 9 9" />}
    </g>
  );
}

/** One mark on its own, among text. */
export function Glyph({ label, children }: { label?: string; children: ComponentChildren }) {
  return (
    <svg
      class="marks glyph"
      viewBox="-12 -12 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}
