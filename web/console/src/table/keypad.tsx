// Entering a hand: its result with one tap or key, or its cards with one each.

import { useRef, useState } from "preact/hooks";
import type { WinnerJson } from "#api/baccarat";
import type { HandRecordJson } from "#api/roadmap";
import { useKeys } from "#frame/ui/hooks";
import { KeyCap } from "#frame/ui/layout";
import { type Cards, deal, nextSide, RANKS, total } from "./dealing";
import { recordOf } from "./shoe";
import { words } from "./words";

interface PadProps {
  onHand(hand: HandRecordJson): void;
  /** Absent if there is nothing to undo. */
  onUndo?: (() => void) | undefined;
}

const RESULTS: [side: "player" | "tie" | "banker", key: string, winner: WinnerJson][] = [
  ["player", "p", "WINNER_PLAYER"],
  ["tie", "t", "WINNER_TIE"],
  ["banker", "b", "WINNER_BANKER"],
];
const MARKS = [
  ["playerPair", "["],
  ["natural", "n"],
  ["bankerPair", "]"],
] as const;
const RANK_KEYS = [..."a234567890jqk"];

/** As `useState`, but the next key already sees the change, however soon it comes. */
function useEntry<T>(blank: T) {
  const entry = useRef(blank);
  const [, redraw] = useState({});
  const set = (value: T) => {
    entry.current = value;
    redraw({});
  };
  return [entry, set] as const;
}

function Undo({ onClick }: { onClick: (() => void) | undefined }) {
  return (
    <button type="button" class="undo" disabled={!onClick} onClick={onClick}>
      {words().undo} <KeyCap name="⌫" />
    </button>
  );
}

export function ResultPad({ onHand, onUndo }: PadProps) {
  const w = words();
  const [marks, setMarks] = useEntry<HandRecordJson>({});
  const toggle = (mark: (typeof MARKS)[number][0]) =>
    setMarks({ ...marks.current, [mark]: !marks.current[mark] });
  const enter = (winner: WinnerJson) => {
    onHand({ ...marks.current, winner });
    setMarks({});
  };
  useKeys({
    ...Object.fromEntries(RESULTS.map(([, key, winner]) => [key, () => enter(winner)])),
    ...Object.fromEntries(MARKS.map(([mark, key]) => [key, () => toggle(mark)])),
    backspace: onUndo,
  });
  return (
    <div class="result-pad">
      {MARKS.map(([mark, key]) => (
        <button
          key={mark}
          type="button"
          class="mark"
          aria-pressed={!!marks.current[mark]}
          aria-keyshortcuts={key}
          onClick={() => toggle(mark)}
        >
          {w.marks[mark]} <KeyCap name={key} />
        </button>
      ))}
      {RESULTS.map(([side, key, winner]) => (
        <button
          key={side}
          type="button"
          class={`result ${side}`}
          aria-keyshortcuts={key}
          onClick={() => enter(winner)}
        >
          {w[side]} <KeyCap name={key} />
        </button>
      ))}
      <Undo onClick={onUndo} />
    </div>
  );
}

function Slots({ cards, next }: { cards: Cards; next: keyof Cards | undefined }) {
  const w = words();
  return (
    <div class="slots" aria-live="polite">
      {(["player", "banker"] as const).map((side) => (
        <div key={side} class={side}>
          <b>
            {w[side]} {cards[side].length > 0 && total(cards[side])}
          </b>
          {[0, 1, 2].map((i) => (
            <span key={i} class={side === next && i === cards[side].length ? "next" : undefined}>
              {RANKS[(cards[side][i] ?? 0) - 1]}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Until the first card of a hand, it shows the `previous` one. */
export function CardPad({ onHand, onUndo, previous }: PadProps & { previous: Cards | undefined }) {
  const [ranks, setRanks] = useEntry<number[]>([]);
  const enter = (rank: number) => {
    const dealt = [...ranks.current, rank];
    const finished = !nextSide(deal(dealt));
    if (finished) onHand(recordOf(deal(dealt)));
    setRanks(finished ? [] : dealt);
  };
  const undo = () => (ranks.current.length > 0 ? setRanks(ranks.current.slice(0, -1)) : onUndo?.());
  useKeys({
    ...Object.fromEntries(RANK_KEYS.map((key, i) => [key, () => enter(i + 1)])),
    1: () => enter(1),
    t: () => enter(10),
    backspace: undo,
  });
  const begun = ranks.current.length > 0;
  const cards = deal(ranks.current);
  return (
    <>
      {previous && !begun ? (
        <div class="previous">
          <Slots cards={previous} next={undefined} />
        </div>
      ) : (
        <Slots cards={cards} next={nextSide(cards)} />
      )}
      <div class="card-pad">
        {RANKS.map((label, i) => (
          <button
            key={label}
            type="button"
            aria-keyshortcuts={RANK_KEYS[i]}
            onClick={() => enter(i + 1)}
          >
            {label}
          </button>
        ))}
        <Undo onClick={begun || onUndo ? undo : undefined} />
      </div>
      <p class="note pad-hint">{words().cardsHint}</p>
    </>
  );
}
