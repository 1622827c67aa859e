import { ButtonGrid } from "../bingo/grid";
import type { Hall } from "./hall";
import { ballName, type Room } from "./room";
import { words } from "./words";

const RECENT = 5;

function Ball({ ball, room }: { ball: number | undefined; room: Room }) {
  const letter = ball && ballName(ball, room.opened).replace(/\d+/, "");
  return (
    <span class="ball">
      {letter && <small>{letter}</small>}
      {ball ?? "–"}
    </span>
  );
}

/** The latest ball, and the few before it. */
export function LatestBalls({ room }: { room: Room }) {
  const w = words();
  const calls = room.now?.calls ?? [];
  return (
    <div class="latest-balls">
      <p class="latest" aria-live="assertive" aria-atomic="true">
        <Ball ball={calls.at(-1)} room={room} />
      </p>
      <div>
        <h2>
          {calls.length > 0 ? w.callNumber(calls.length) : w.eyesDown}
          {room.now?.results.some(({ paid }) => paid) && <mark>{` · ${w.shout}`}</mark>}
          {room.now?.gameOver && ` · ${w.gameOver}`}
        </h2>
        <ol aria-label={w.before}>
          {calls
            .slice(-1 - RECENT, -1)
            .reverse()
            .map((ball) => (
              <li key={ball}>
                <Ball ball={ball} room={room} />
              </li>
            ))}
        </ol>
      </div>
    </div>
  );
}

/** Every ball. With `onCall` they are buttons. */
export function Flashboard({ hall, onCall }: { hall: Hall; onCall?(ball: number): void }) {
  const w = words();
  const { opened, now } = hall.room;
  const { columns = [] } = opened ?? {};
  const calls = now?.calls ?? [];
  const count = columns.at(-1)?.last ?? 0;
  const lettered = count === 75;
  const winning = new Set(
    now?.prizes.flatMap((prize) => prize.endingBalls.map(({ ball }) => ball)),
  );

  const stateOf = (ball: number) => {
    if (calls.includes(ball)) return ball === calls.at(-1) ? "last" : "called";
    if (hall.steps.some(({ call }) => call === ball)) return "unsent";
    return winning.has(ball) ? "wanted" : undefined;
  };
  const cells = (button?: (index: number) => object) =>
    Array.from({ length: count }, (_, i) => i + 1).flatMap((ball) => {
      const state = stateOf(ball);
      const name = `${ballName(ball, opened)}${state ? `, ${w.ballStates[state]}` : ""}`;
      const letter = lettered && columns.find(({ first }) => first === ball)?.name;
      const callable = (!state || state === "wanted") && !now?.gameOver;
      return [
        letter && (
          <b key={letter} aria-hidden="true">
            {letter}
          </b>
        ),
        button ? (
          <button
            key={ball}
            type="button"
            class={state}
            aria-label={name}
            aria-disabled={!callable}
            onClick={() => callable && onCall?.(ball)}
            {...button(ball - 1)}
          >
            {ball}
          </button>
        ) : (
          <span key={ball} class={state} role="img" aria-label={name}>
            {ball}
          </span>
        ),
      ];
    });
  const kind = `flashboard of-${count}`;
  if (!onCall) return <div class={kind}>{cells()}</div>;
  return (
    <ButtonGrid label={w.balls} class={kind} count={count}>
      {cells}
    </ButtonGrid>
  );
}
