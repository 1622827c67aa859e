import type { NextHandOdds } from "#api/live_table";
import { ProbabilityService } from "#api/probability_service";
import type { ExactNumber } from "#api/values";
import { call } from "#frame/api/calls";
import { chance, percent } from "#frame/numbers";
import { useAnswer } from "#frame/state/answer";
import { Badge, Card } from "#frame/ui/layout";
import { Table } from "#frame/ui/table";
import { presetTitle } from "../baccarat/presets";
import type { Board, Settings } from "./shoe";
import { words } from "./words";

type Odds = Pick<NextHandOdds, "banker" | "player" | "tie"> & {
  bets: { name: string; houseEdge?: ExactNumber }[];
  /** Absent if these are a fresh shoe's odds. */
  cardsLeft?: number;
};

/** The table's own odds or, where the cards were not all entered, those of a fresh shoe. */
export function useNextHand({ latest }: Board, { shoe = {}, bets }: Settings): Odds | undefined {
  const fresh = useAnswer([shoe, bets], async (signal) => {
    const request = { shoes: [shoe], bets };
    const [odds] = (await call(ProbabilityService.method.calculateBaccaratOdds, request, signal))
      .shoes;
    return (
      odds && {
        banker: odds.banker?.chance,
        player: odds.player?.chance,
        tie: odds.tie?.chance,
        bets: odds.bets,
      }
    );
  });
  return latest && (latest.nextHand ?? (fresh.stale ? undefined : fresh.value));
}

export function NextHand({ board, odds }: { board: Board; odds: Odds | undefined }) {
  const w = words();
  const { outcomes } = board.latest ?? {};
  const wins = { banker: outcomes?.banker, player: outcomes?.player, tie: outcomes?.ties };
  return (
    <div class="next-hand">
      <div>
        <h2>{w.nextHand(board.hands.length + 1)}</h2>
        <p class="note">
          {odds && (odds.cardsLeft ? w.fromCardsLeft(odds.cardsLeft) : w.fromFreshShoe)}
        </p>
      </div>
      <dl>
        {(["player", "tie", "banker"] as const).map((side) => (
          <div key={side}>
            <dt class={side}>{w[side]}</dt>
            <dd class="figure">{odds?.[side] ? chance(odds[side].value) : "—"}</dd>
            <dd class="note">{w.wonSoFar(Number(wins[side] ?? 0))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Edges({ odds }: { odds: Odds | undefined }) {
  const w = words();
  return (
    <Card title={w.edges}>
      <Table
        label={w.edges}
        rows={odds?.bets ?? []}
        marked={({ houseEdge }) => (houseEdge?.value ?? 0) < 0}
        columns={[
          {
            heading: w.bet,
            words: true,
            cell: ({ name, houseEdge }) => (
              <>
                {presetTitle(name)}{" "}
                {(houseEdge?.value ?? 0) < 0 && <Badge tone="warn">{w.bettorAhead}</Badge>}
              </>
            ),
          },
          {
            heading: w.houseEdge,
            cell: ({ houseEdge }) => (houseEdge ? percent(houseEdge.value) : w.needsSuits),
          },
        ]}
      />
    </Card>
  );
}
