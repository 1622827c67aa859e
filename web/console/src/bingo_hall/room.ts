// The live room: its commands, and what their answers add up to.

import type { BingoCardsJson } from "#api/bingo";
import type { BingoProgrammeJson } from "#api/bingo_programme";
import type {
  BingoRoomState,
  WatchBingoRoomRequestJson as Command,
  WatchBingoRoomResponse_Opened as Opened,
  WatchBingoRoomRequestSchema,
  WatchBingoRoomResponseSchema,
} from "#api/bingo_room";
import { ProbabilityService } from "#api/probability_service";
import { Fault } from "#frame/api/fault";
import { type LiveGame, LiveSession } from "#frame/api/live";
import { type Game, gameOf } from "../bingo/games";

export type { Command };

export interface Room {
  game?: Game;
  opened?: Opened;
  /** Sold or not. */
  cards: number;
  sold: string;
  /** The calls and accepted claims that stand, of which Undo takes back the last. */
  steps: Command[];
  now?: BingoRoomState;
}

function advance(room: Room, command: Command): Room {
  if (command.open) return { ...room, game: gameOf(command.open.programme ?? {}) };
  if (command.sold !== undefined) return { ...room, sold: command.sold };
  if (command.takeBack) return { ...room, steps: room.steps.slice(0, -1) };
  return command.call || command.accept ? { ...room, steps: [...room.steps, command] } : room;
}

export const ROOM: LiveGame<
  typeof WatchBingoRoomRequestSchema,
  typeof WatchBingoRoomResponseSchema,
  Room
> = {
  method: ProbabilityService.method.watchBingoRoom,
  key: "hall",
  example: [], // Its cards have first to be made.
  empty: { cards: 0, sold: "", steps: [] },
  advance: (room, command, { result }) => ({
    ...advance(room, command),
    ...(result.case === "opened" && { opened: result.value }),
    ...(result.case === "cardsAdded" && { cards: result.value.roomCards }),
    ...(result.case === "state" && { now: result.value }),
  }),
};

/** The steps that will stand once the waiting commands are carried out. */
export const stepsToCome = (room: Room, waiting: Command[]) => waiting.reduce(advance, room).steps;

/** The most cards that are named as near to one prize. */
const LEADERS = 24;

export function openingOf(
  programme: BingoProgrammeJson,
  playOn: boolean,
  cards: BingoCardsJson,
): Command[] {
  return [
    { open: { programme, playOn } },
    { addCards: cards },
    { view: { leaders: LEADERS, nearestShapes: 0, withinCalls: [1] } },
  ];
}

export const isOpening = (command: Command) => command.open ?? command.addCards ?? command.view;

/** Throws the first refusal of the commands. It uses a room of its own, and so spoils no game. */
export async function tryOut(commands: Command[], signal: AbortSignal): Promise<void> {
  const session = new LiveSession({ ...ROOM, key: "hall.trial" });
  const lost = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", reject);
    session.view.subscribe(
      ({ link, fault }) => link === "lost" && reject(fault ?? Fault.unreachable()),
    );
  });
  try {
    for (const command of commands) {
      if (!(await Promise.race([session.ask(command), lost]))) throw session.view.value.fault;
    }
  } finally {
    session.close();
  }
}

/** "B7" where the columns have letters, and otherwise "7". */
export function ballName(ball: number, opened: Opened | undefined): string {
  const column = opened?.columns.find(({ last }) => ball <= last)?.name ?? "";
  return `${column.replace(/\d+/, "")}${ball}`;
}
