// Who has won, who is near, and where each prize stands. With `onCard`, these are for the caller:
// cards can be pressed, and those that have yet to claim are named.

import { type BingoPrizeStanding, BingoPrizeStanding_Status as Status } from "#api/bingo_room";
import type { ExactNumber } from "#api/values";
import { chance, fixed } from "#frame/numbers";
import { Thumbnail } from "../bingo/grid";
import { faceOf } from "../bingo/pictures";
import { prizeTitles } from "../bingo/prizes";
import { ballName, type Room } from "./room";
import { words } from "./words";

interface Props {
  room: Room;
  onCard?(id: string): void;
}

/** Nothing, for a prize of no amount. */
export const money = (amount: ExactNumber | undefined) =>
  amount?.value ? fixed(amount.value, 2) : "";

export const titlesIn = ({ game }: Room) => prizeTitles(game?.prizes ?? []);

/** The most balls that a card is said to want. */
const WANTED = 3;

function Cards(
  props: Props & { cards: { id: string; owner: string; wantedBalls?: number[] }[]; of: number },
) {
  const { room, cards, onCard } = props;
  return (
    <ul class="chips">
      {cards.map(({ id, owner, wantedBalls = [] }) => {
        const wanted = wantedBalls.slice(0, WANTED).map((ball) => ballName(ball, room.opened));
        const text = (
          <>
            <b>{words().card(id)}</b> {owner && <span class="owner">{owner} </span>}
            {wanted.length > 0 && (
              <span class="wants">
                {wanted.join(" ")}
                {wantedBalls.length > WANTED && " …"}
              </span>
            )}
          </>
        );
        return (
          <li key={id}>
            {onCard ? (
              <button type="button" onClick={() => onCard(id)}>
                {text}
              </button>
            ) : (
              <span>{text}</span>
            )}
          </li>
        );
      })}
      {props.of > cards.length && (
        <li class="more">{words().more(fixed(props.of - cards.length))}</li>
      )}
    </ul>
  );
}

/** The prizes that were won on the latest call, each with `most` of its winners. */
export function Winners(props: Props & { most: number }) {
  const w = words();
  const titles = titlesIn(props.room);
  const results = props.room.now?.results.filter(({ paid }) => paid) ?? [];
  return (
    <div class="winners" role="status">
      {results.map(({ stage, winners, winnerCount, amountEach }) => (
        <div key={stage}>
          <h3>{w.bingo(titles[stage] ?? "", winnerCount, money(amountEach))}</h3>
          <Cards {...props} cards={winners.slice(0, props.most)} of={winnerCount} />
        </div>
      ))}
    </div>
  );
}

/** The open prizes, those for one pattern together. */
function racesIn(room: Room): { titles: string[]; standing: BingoPrizeStanding }[] {
  const titles = titlesIn(room);
  const races = new Map<string, { titles: string[]; standing: BingoPrizeStanding }>();
  room.now?.prizes.forEach((standing, i) => {
    if (standing.status !== Status.OPEN) return;
    const { shapes, atLeast } = room.opened?.stages[i] ?? {};
    const key = `${atLeast} ${shapes?.map(({ picture }) => picture)}`;
    races.set(key, { standing, titles: [...(races.get(key)?.titles ?? []), titles[i] ?? ""] });
  });
  return [...races.values()];
}

/** `most` cards are named in all, shared among the prizes that have any. */
export function OneToGo(props: Props & { most: number }) {
  const w = words();
  const { room, onCard } = props;
  const races = racesIn(room);
  if (races.length === 0) return null;
  const near = races.filter(({ standing }) => standing.toGoCounts[1]);
  const each = Math.max(Math.floor(props.most / near.length), 2);
  const silent = onCard ? races.filter(({ standing }) => standing.leaders[0]?.toGo === 0) : [];
  return (
    <section class="one-to-go" aria-label={w.oneToGo}>
      {silent.map(({ titles, standing }) => {
        const complete = standing.leaders.filter(({ toGo }) => toGo === 0);
        const cards = complete.map(({ id, owner }) => ({ id, owner }));
        return (
          <div key={titles[0]} class="unclaimed">
            <h3>{w.unclaimed(titles.join(" / "))}</h3>
            <Cards {...props} cards={cards} of={cards.length} />
          </div>
        );
      })}
      <h2>{w.oneToGo}</h2>
      {near.map(({ titles, standing: { leaders, toGoCounts, endingChance } }) => (
        <div key={titles[0]}>
          <h3>
            {titles.join(" / ")}{" "}
            <span class="note">
              {w.nearCount(toGoCounts[1] ?? 0, chance(endingChance?.value ?? 0, 1))}
            </span>
          </h3>
          <Cards
            {...props}
            cards={leaders.filter(({ toGo }) => toGo === 1).slice(0, each)}
            of={toGoCounts[1] ?? 0}
          />
        </div>
      ))}
      {near.length === 0 && <p class="note">{w.nobodyYet}</p>}
    </section>
  );
}

function progressOf(
  { status, result, toGoCounts }: BingoPrizeStanding,
  callsLeft: number | undefined,
  named: number,
): string {
  const w = words().progress;
  if (status === Status.WAITING) return w.waiting;
  if (status === Status.LAPSED) return w.lapsed;
  if (result) {
    const ids = result.winners.slice(0, named).map(({ id }) => id);
    return w.won(result.call, ids.join(", "), result.winnerCount - ids.length);
  }
  const least = toGoCounts.findIndex((cards, toGo) => toGo > 0 && cards > 0);
  const nearest = least > 0 ? w.nearest(toGoCounts[least] ?? 0, least) : w.open;
  return callsLeft === undefined ? nearest : `${nearest} · ${w.callsLeft(callsLeft)}`;
}

/** A prize that is won names `most` of its winners. */
export function Prizes({ room, most }: Props & { most: number }) {
  const { opened, now, game } = room;
  const titles = titlesIn(room);
  const face = faceOf(game?.format ?? {});
  const callsLeft = (prize: number) => {
    const within = opened?.programme?.prizes[prize]?.within;
    return within && within - (now?.calls.length ?? 0);
  };
  return (
    <ol class="prize-standings" aria-label={words().prizes}>
      {now?.prizes.map((standing, i) => (
        <li key={i} class={Status[standing.status].toLowerCase()}>
          <Thumbnail {...opened?.stages[i]} face={face} />
          <div>
            <b>{titles[i]}</b>
            <p class="note">{progressOf(standing, callsLeft(i), most)}</p>
          </div>
          <b>{money(standing.amount)}</b>
        </li>
      ))}
    </ol>
  );
}

/** The first open prize, with a picture of what wins it. */
export function PlayingFor({ room }: Props) {
  const { opened, now, game } = room;
  if (!now || now.gameOver || now.results.some(({ paid }) => paid)) return null;
  const { shapes = [], atLeast = 1 } = opened?.stages[now.stage] ?? {};
  return (
    <div class="playing-for">
      <div>
        <p class="note">{words().playingFor}</p>
        <h2>{titlesIn(room)[now.stage]}</h2>
        <p>{money(now.prizes[now.stage]?.amount)}</p>
        {shapes.length > 1 && <p class="note">{words().anyOf(atLeast, shapes.length)}</p>}
      </div>
      <Thumbnail {...opened?.stages[now.stage]} face={faceOf(game?.format ?? {})} />
    </div>
  );
}
