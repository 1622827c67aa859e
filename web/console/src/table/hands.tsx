import type { ResultCell } from "#api/roadmap";
import { Card } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import { type Cards, RANKS, total } from "./dealing";
import { Bead, Glyph, sideOf } from "./marks";
import { type Board, cardsOf } from "./shoe";
import { words } from "./words";

const written = (ranks: number[] | undefined) =>
  ranks ? `${ranks.map((rank) => RANKS[rank - 1]).join(" ")} = ${total(ranks)}` : "";

/** The shoe's hands, the latest first. */
export function Hands(props: {
  board: Board;
  chosen: number | undefined;
  onChoose(hand: number): void;
}) {
  const w = words();
  const { beadPlate, hands } = props.board;
  const cards = (side: keyof Cards) =>
    hands.some((hand) => hand.cards) && {
      heading: w[side],
      cell: ({ hand }: ResultCell) => written(cardsOf(hands[hand] ?? {})?.[side]),
    };
  return (
    <Card title={w.hands}>
      {hands.length === 0 ? (
        <p class="note">{w.noHands}</p>
      ) : (
        <Table
          label={w.hands}
          rows={[...beadPlate].reverse()}
          marked={({ hand }) => hand === props.chosen}
          columns={[
            {
              heading: w.hand,
              words: true,
              cell: (cell) => (
                <span class="hand">
                  <Glyph label={w[sideOf(cell.winner)]}>
                    <Bead cell={cell} />
                  </Glyph>
                  {cell.hand + 1}
                </span>
              ),
            },
            cards("player"),
            cards("banker"),
            {
              heading: "",
              cell: ({ hand }) => (
                <button
                  type="button"
                  class="quiet"
                  aria-label={w.correctHand(hand + 1)}
                  onClick={() => props.onChoose(hand)}
                >
                  {w.correct}
                </button>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}
