import type { ComponentChildren } from "preact";
import {
  BingoCardStatus,
  type BingoClaim,
  type BingoClaim_Stage,
  BingoPrizeStanding_Status as Status,
} from "#api/bingo_room";
import type { Room } from "./room";
import { money, titlesIn } from "./standings";
import { words } from "./words";

function verdictOn({ status, acceptable, won, amount }: BingoClaim): [good: boolean, text: string] {
  const w = words().claim;
  if (status === BingoCardStatus.VOID) return [false, w.void];
  if (status === BingoCardStatus.UNSOLD) return [false, w.unsold];
  if (acceptable) return [true, w.good];
  return won ? [true, w.won(money(amount))] : [false, w.notWon];
}

function standingIn(stage: BingoClaim_Stage): string {
  const w = words().claim;
  const { won, claimable, status, toGo, endedOnCall = 0, completedOnCall } = stage;
  if (won) return w.wonOn(endedOnCall);
  const own = completedOnCall === undefined ? w.toGo(toGo) : w.completeOn(completedOnCall);
  if (claimable) return own;
  if (status === Status.LAPSED) return w.lapsed(own);
  return status === Status.WON ? w.wonByAnother(own, endedOnCall) : own;
}

/** The card as it is printed. A called number is ringed, and one in a winning shape is filled. */
function MarkedCard({ claim, room }: { claim: BingoClaim; room: Room }) {
  const w = words().claim;
  const letters = room.opened?.format?.balls === 75 ? room.opened.columns : [];
  return (
    <table
      class={`marked-card across-${claim.rows[0]?.cells.length}`}
      aria-label={words().card(claim.id)}
    >
      <thead>
        <tr>
          {letters.map(({ name }) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {claim.rows.map(({ cells }, row) => (
          <tr key={row}>
            {cells.map(({ number, free, markedOnCall, winning }, column) => {
              const mark = winning ? "winning" : free || markedOnCall ? "called" : undefined;
              return (
                <td key={column} class={number || free ? mark : "blank"}>
                  <span>{free ? "★" : number || ""}</span>
                  {mark && <i class="unseen">{w.marks[mark]}</i>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Claim(props: { claim: BingoClaim; room: Room; children?: ComponentChildren }) {
  const w = words();
  const { claim, room } = props;
  const [good, verdict] = verdictOn(claim);
  const titles = titlesIn(room);
  return (
    <section class={good ? "claim good" : "claim"} aria-label={w.claim.title}>
      <div role="status">
        <h2>
          <span aria-hidden="true">{good ? "✓" : "✕"}</span> {verdict}
        </h2>
        <p>
          {w.card(claim.id)}
          {claim.owner && ` · ${claim.owner}`}
        </p>
      </div>
      <MarkedCard claim={claim} room={room} />
      <dl>
        {claim.stages.map((stage, i) => (
          <div key={i} class={stage.won || stage.claimable ? "paying" : undefined}>
            <dt>
              {titles[i]} {money(stage.amount) && `· ${money(stage.amount)}`}
            </dt>
            <dd>{standingIn(stage)}</dd>
          </div>
        ))}
      </dl>
      {props.children}
    </section>
  );
}
