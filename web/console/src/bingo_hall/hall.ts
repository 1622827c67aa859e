// What can be done in the hall. Every tab that shows it has the same game and the same claim.

import { useEffect, useState } from "preact/hooks";
import type { BingoClaim } from "#api/bingo_room";
import { useLive } from "#frame/api/live";
import { useAnswer } from "#frame/state/answer";
import { useKept } from "#frame/state/kept";
import { EXAMPLES, programmeJson } from "../bingo/games";
import { cardsJson, makeCards, RECIPE } from "./cards";
import { type Command, isOpening, openingOf, ROOM, stepsToCome } from "./room";

const EXAMPLE_CALLS = [42, 7, 68, 23, 55, 14, 31, 72, 48, 61, 27];

async function exampleGame(signal: AbortSignal): Promise<Command[]> {
  const game = EXAMPLES[75];
  const cards = cardsJson(await makeCards(RECIPE, game, signal));
  return [
    ...openingOf(programmeJson(game), false, cards),
    ...EXAMPLE_CALLS.map((call) => ({ call })),
  ];
}

export function useHall() {
  const [view, session] = useLive(ROOM);
  const [claimed, setClaimed] = useKept("hall.claim", "");
  const [claim, setClaim] = useState<BingoClaim>();
  const [isExample, setIsExample] = useKept("hall.isExample", false);
  const [lastGame, setLastGame] = useKept<Command[]>("hall.lastGame", []);
  const room = view.state;
  const commands = () => [...session.view.value.commands, ...session.view.value.waiting];
  const steps = stepsToCome(room, view.waiting);

  const example = useAnswer(null, async (signal) => {
    if (commands().length > 0) return;
    const game = await exampleGame(signal);
    if (commands().length > 0) return;
    session.restart(game);
    setIsExample(true);
  });

  const check = async (id: string) => {
    const { result } = (await session.ask({ claim: id })) ?? {};
    return result?.case === "claim" ? result.value : undefined;
  };
  // A verdict is asked for again whenever the game changes.
  useEffect(() => {
    let wanted = true;
    if (claimed && room.now) check(claimed).then((verdict) => wanted && setClaim(verdict));
    return () => {
      wanted = false;
    };
  }, [claimed, room.now]);

  // The last game is kept without its cards if they are the next one's too.
  const restart = (next: Command[]) => {
    const cardsIn = (game: Command[]) => JSON.stringify(game[1]);
    const last = commands();
    setLastGame([]); // If storage is short, the new game comes first.
    setClaimed("");
    setIsExample(false);
    session.restart(next);
    setLastGame(cardsIn(last) === cardsIn(next) ? last.with(1, {}) : last);
  };
  const backToLastGame = () => {
    const cards = commands()[1] ?? {};
    setLastGame([]);
    setClaimed("");
    session.restart(lastGame[1]?.addCards ? lastGame : lastGame.with(1, cards));
  };
  const carriedOver = (command: Command) =>
    isOpening(command) || (command.sold ?? command.voidCard ?? command.restoreCard) !== undefined;

  return {
    view,
    room,
    fault: view.fault ?? example.fault,
    isExample,
    /** With those that the server has yet to answer. */
    steps,
    claim: claim?.id === claimed ? claim : undefined,
    send: (command: Command) => session.send(command),
    call(ball: number) {
      if (claimed) setClaimed("");
      return session.send({ call: ball });
    },
    async showClaim(id: string) {
      const verdict = await check(id);
      setClaim(verdict);
      setClaimed(verdict?.id ?? "");
      return verdict;
    },
    closeClaim: () => setClaimed(""),
    start: restart,
    /** With the same cards, prizes, sales and void cards. */
    playAgain: () => restart(commands().filter(carriedOver)),
    backToLastGame: steps.length === 0 && lastGame.length > 0 ? backToLastGame : undefined,
  };
}

export type Hall = ReturnType<typeof useHall>;
