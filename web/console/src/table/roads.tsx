import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Winner } from "#api/baccarat";
import { type AskRoads, type ResultCell, RoadColour } from "#api/roadmap";
import { chance } from "#frame/numbers";
import { useWidth } from "#frame/ui/hooks";
import { Bead, BigRoadMark, DERIVED_ROADS, DerivedMark, Glyph, sideOf } from "./marks";
import type { Board } from "./shoe";
import { words } from "./words";

const ROWS = 6;
const UNITS = 24;

interface RoadProps<Cell> {
  name: "beadPlate" | "bigRoad" | (typeof DERIVED_ROADS)[number];
  cells: Cell[];
  /** It shows this many columns, or fewer where a cell would be under `leastPixels`. */
  across: number;
  leastPixels: number;
  draw(cell: Cell): ComponentChildren;
  say(cell: Cell): string;
  /** The hand whose mark is ringed. */
  chosen?: number | undefined;
  onChoose?(hand: number): void;
}

/** A grid that keeps its newest column in view. */
function Road<Cell extends { column: number; row: number; hand: number }>(props: RoadProps<Cell>) {
  const { cells, onChoose } = props;
  const title = words().roads[props.name];
  const [frame, width] = useWidth<HTMLDivElement>();
  const visible = Math.max(1, Math.min(props.across, Math.floor(width / props.leastPixels)));
  const columns = cells.reduce((most, { column }) => Math.max(most, column + 2), visible);
  const pixels = Math.max(width - 1, 0) / visible;
  useLayoutEffect(
    () => frame.current?.scrollTo({ left: columns * pixels }),
    [cells, columns, pixels],
  );

  const lines = [
    ...Array.from({ length: columns - 1 }, (_, i) => `M${(i + 1) * UNITS} 0v${ROWS * UNITS}`),
    ...Array.from({ length: ROWS - 1 }, (_, i) => `M0 ${(i + 1) * UNITS}h${columns * UNITS}`),
  ];
  return (
    <figure class={`road ${props.name}`}>
      <figcaption>{title}</figcaption>
      <div ref={frame}>
        <svg
          class="marks"
          role="img"
          aria-label={`${title}: ${cells.map(props.say).join(" ")}`}
          viewBox={`0 0 ${columns * UNITS} ${ROWS * UNITS}`}
          width={columns * pixels}
          height={ROWS * pixels}
        >
          <path class="lines" d={lines.join("")} />
          {cells.map((cell) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list of hands does the same
            <g
              key={cell.hand}
              class={cell.hand === props.chosen ? "cell chosen" : "cell"}
              transform={`translate(${(cell.column + 0.5) * UNITS} ${(cell.row + 0.5) * UNITS})`}
              onClick={() => onChoose?.(cell.hand)}
            >
              <rect x={-UNITS / 2} y={-UNITS / 2} width={UNITS} height={UNITS} />
              {props.draw(cell)}
            </g>
          ))}
        </svg>
      </div>
    </figure>
  );
}

function Ask({ ask }: { ask: AskRoads | undefined }) {
  const w = words();
  return (
    <figure class="ask">
      <figcaption>{w.askRoads}</figcaption>
      {(["banker", "player"] as const).map((side) => (
        <p key={side} class="row">
          <b class={side}>{w.ifWins[side]}</b>
          {DERIVED_ROADS.map((road) => {
            const colour = ask?.[side]?.[road] ?? RoadColour.UNSPECIFIED;
            return (
              <Glyph key={road} label={`${w.roads[road]}: ${w.colours[colour]}`}>
                <DerivedMark road={road} colour={colour} />
              </Glyph>
            );
          })}
        </p>
      ))}
    </figure>
  );
}

function Key() {
  const w = words();
  const marks = [
    [w.tie, { ties: 1 }],
    [w.marks.bankerPair, { bankerPair: true }],
    [w.marks.playerPair, { playerPair: true }],
    [w.marks.natural, { natural: true }],
  ] as const;
  return (
    <p class="key note">
      {marks.map(([label, mark]) => (
        <span key={label}>
          <Glyph>
            <BigRoadMark cell={{ winner: Winner.BANKER, ...mark }} />
          </Glyph>
          {label}
        </span>
      ))}
    </p>
  );
}

export function Roads(props: {
  board: Board;
  chosen: number | undefined;
  onChoose(hand: number): void;
}) {
  const w = words();
  const { board, chosen, onChoose } = props;
  const { askRoads, pendingTies = 0, runningPatterns = [] } = board.latest ?? {};
  const results = {
    leastPixels: 22,
    say: ({ winner }: ResultCell) => w.letters[sideOf(winner)],
    chosen,
    onChoose,
  };
  return (
    <div class="roads">
      <Road
        name="bigRoad"
        cells={board.bigRoad}
        across={32}
        draw={(cell) => <BigRoadMark cell={cell} />}
        {...results}
      />
      {DERIVED_ROADS.map((road) => (
        <Road
          key={road}
          name={road}
          cells={board[road]}
          across={road === "bigEyeBoy" ? 64 : 32}
          leastPixels={12}
          draw={({ colour }) => <DerivedMark road={road} colour={colour} />}
          say={({ colour }) => w.colours[colour] ?? ""}
        />
      ))}
      <Road
        name="beadPlate"
        cells={board.beadPlate}
        across={16}
        draw={(cell) => <Bead cell={cell} />}
        {...results}
      />
      <div class="beside stack">
        <Ask ask={askRoads} />
        {pendingTies > 0 && <p class="note">{w.pendingTies(pendingTies)}</p>}
        {runningPatterns.map((run) => (
          <p key={run.pattern} class="note">
            <b>{w.patterns[run.pattern]?.(run.length)}</b> {w.inFairShoes(chance(run.chance, 0))}
          </p>
        ))}
        <Key />
      </div>
    </div>
  );
}
