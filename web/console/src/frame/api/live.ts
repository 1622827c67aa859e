// A live session. Servers keep nothing, so the browser keeps the commands and sends them again after
// a reload or a lost connection. Other tabs follow along: one can call while another is the board.

import type { DescMessage, MessageJsonType, MessageShape } from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { useEffect, useMemo } from "preact/hooks";
import type { CommandReceipt } from "#api/values";
import { keep, recall, whenKeptElsewhere } from "../state/kept";
import { Store, useStore } from "../state/store";
import { type Method, parse, pathOf } from "./calls";
import { type ConnectError, Fault } from "./fault";
import { replaceToken, token } from "./token";

export interface LiveGame<In extends DescMessage, Out extends DescMessage, State> {
  method: Method<"bidi_streaming", In, Out>;
  /** The name under which the browser keeps it. */
  key: string;
  /** The commands of a first visit. Here and elsewhere they have no sequence numbers. */
  example: MessageJsonType<In>[];
  /** The state before any command. */
  empty: State;
  /** The state after a command that was carried out. It must not change `state`. */
  advance(state: State, command: MessageJsonType<In>, response: MessageShape<Out>): State;
}

export interface LiveView<Command, State> {
  /** It stands still during a replay, and so never shows the past. */
  state: State;
  /** The commands that were carried out. */
  commands: Command[];
  /** Those that have yet to be answered. They are kept too, and sent when the server is back. */
  waiting: Command[];
  link: "connecting" | "live" | "lost";
  /** Why the latest command was refused, or the session cannot go on. */
  fault?: Fault | undefined;
}

interface Waiting<Command, Response> {
  command: Command;
  /** It changes nothing, and so is not kept. */
  query?: boolean;
  settle?(response: Response | undefined): void;
}

interface Kept<Command> {
  accepted: Command[];
  waiting: Command[];
}

/** The latest change to a live game could not be kept, so a reload would lose it. */
export const keepingFailed = new Store(false);

const RECONNECT_MS = [250, 500, 1000, 2000];
const CLOSED_AS_TOO_BIG = 1009;

const alike = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export class LiveSession<
  In extends DescMessage,
  Out extends DescMessage,
  State,
  Command extends MessageJsonType<In> = MessageJsonType<In>,
> {
  readonly view: Store<LiveView<Command, State>>;
  readonly #game: LiveGame<In, Out, State>;
  readonly #closed = new AbortController();
  #accepted: Command[];
  #waiting: Waiting<Command, MessageShape<Out>>[];
  #failures = 0;

  // Of the present connection. It is sent all that was accepted, and then all that is waiting.
  #socket: WebSocket | undefined;
  #state: State;
  #sequence = 0;
  #heard = 0; // How many of the accepted commands are in #state.

  constructor(game: LiveGame<In, Out, State>) {
    const kept = recall<Kept<Command>>(game.key);
    this.#game = game;
    this.#accepted = kept?.accepted ?? [];
    this.#waiting = (kept?.waiting ?? (game.example as Command[])).map((command) => ({ command }));
    this.#state = game.empty;
    this.view = new Store<LiveView<Command, State>>({
      state: game.empty,
      commands: this.#accepted,
      waiting: this.#unanswered(),
      link: "connecting",
    });
    whenKeptElsewhere(game.key, this.#closed.signal, () => this.#follow());
    this.#connect();
  }

  /** Resolves to the response, or to nothing if the command is refused; the view then says why. */
  send(command: Command): Promise<MessageShape<Out> | undefined> {
    return this.#enqueue({ command });
  }

  /** As `send`, for a command that changes nothing, such as a claim. */
  ask(command: Command): Promise<MessageShape<Out> | undefined> {
    return this.#enqueue({ command, query: true });
  }

  /** Forgets the game, and starts another on a new stream. */
  restart(commands: Command[]): void {
    this.#dropWaiting();
    this.#accepted = [];
    this.#waiting = commands.map((command) => ({ command }));
    this.#keep();
    this.#show({ commands: [], fault: undefined });
    this.#connect();
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp();
  }

  #enqueue(entry: Waiting<Command, MessageShape<Out>>): Promise<MessageShape<Out> | undefined> {
    return new Promise((settle) => {
      this.#waiting.push({ ...entry, settle });
      if (!entry.query) this.#keep();
      this.#transmit(entry.command);
      this.#show(this.#socket ? { fault: undefined } : {});
    });
  }

  #dropWaiting(): void {
    for (const { settle } of this.#waiting.splice(0)) settle?.(undefined);
  }

  #keep(): void {
    const kept: Kept<Command> = { accepted: this.#accepted, waiting: this.#unanswered() };
    const failed = !keep(this.#game.key, kept);
    if (failed !== keepingFailed.value) keepingFailed.value = failed;
  }

  #unanswered(): Command[] {
    return this.#waiting.filter(({ query }) => !query).map(({ command }) => command);
  }

  #show(changes: Partial<LiveView<Command, State>>): void {
    this.view.value = { ...this.view.value, waiting: this.#unanswered(), ...changes };
  }

  #hangUp(): void {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
  }

  #connect(): void {
    this.#hangUp();
    if (this.#closed.signal.aborted) return;
    const sent = token.value;
    const bearer = base64Encode(new TextEncoder().encode(sent), "url");
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}${pathOf(this.#game.method)}`,
      sent ? ["oddswright", `bearer.${bearer}`] : ["oddswright"],
    );
    this.#socket = socket;
    this.#state = this.#game.empty;
    this.#sequence = this.#heard = 0;
    socket.onopen = () => {
      for (const command of this.#accepted) this.#transmit(command);
      for (const { command } of this.#waiting) this.#transmit(command);
      if (this.#sequence === 0) this.#caughtUp();
    };
    socket.onmessage = ({ data }) => {
      const { result, error }: { result?: unknown; error?: ConnectError } = JSON.parse(data);
      if (error) this.#lose(Fault.fromConnect(error), sent);
      else this.#hear(parse(this.#game.method.output, result));
    };
    socket.onclose = ({ code }) => {
      const tooBig = new Fault("this is larger than the gateway's --max-body-bytes");
      this.#lose(code === CLOSED_AS_TOO_BIG ? tooBig : Fault.unreachable(), sent);
    };
  }

  #transmit(command: Command): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ...(command as object), sequence: `${++this.#sequence}` }));
  }

  #hear(response: MessageShape<Out>): void {
    const rejection = (response as { receipt?: CommandReceipt }).receipt?.rejection;
    const refusal = rejection && new Fault(rejection.problem, rejection.field);
    const replayed = this.#accepted[this.#heard];
    if (replayed && refusal) {
      // This server refuses what another took. Going on would show a different game.
      this.#hangUp();
      this.#show({ link: "lost", fault: refusal });
      return;
    }
    const entry = replayed ? { command: replayed } : this.#waiting.shift();
    if (!entry) return;
    if (!refusal && !entry.query) {
      this.#state = this.#game.advance(this.#state, entry.command, response);
      if (!replayed) this.#accepted = [...this.#accepted, entry.command];
      this.#heard++;
    }
    if (refusal) this.#show({ fault: refusal });
    if (!replayed && !entry.query) this.#keep();
    if (this.#heard === this.#accepted.length) this.#caughtUp();
    entry.settle?.(refusal ? undefined : response);
  }

  #caughtUp(): void {
    const { link, fault } = this.view.value;
    if (this.#waiting.length === 0) this.#failures = 0;
    this.#show({
      state: this.#state,
      commands: this.#accepted,
      link: "live",
      fault: link === "lost" && fault?.code !== "invalid_argument" ? undefined : fault,
    });
  }

  #lose(fault: Fault, tokenSent: string): void {
    this.#hangUp();
    const reconnect = () => this.#socket || this.#connect();
    if (fault.code === "unauthenticated") {
      replaceToken(tokenSent).then(reconnect);
      return;
    }
    if (fault.code === "invalid_argument" && this.#heard === this.#accepted.length) {
      // The gateway could not read the command, and never will.
      this.#waiting.shift()?.settle?.(undefined);
      this.#keep();
    }
    this.#show(fault.passing ? { link: "lost" } : { link: "lost", fault });
    setTimeout(reconnect, RECONNECT_MS[this.#failures++] ?? RECONNECT_MS.at(-1));
  }

  #follow(): void {
    const theirs = recall<Kept<Command>>(this.#game.key)?.accepted ?? [];
    const known = this.#accepted.length;
    const continues = alike(theirs.slice(0, known), this.#accepted);
    if (continues && theirs.length === known) return;
    this.#accepted = theirs;
    // Both tabs may have found the same commands waiting, and they must count once.
    for (const command of theirs.slice(known)) {
      if (alike(command, this.#waiting[0]?.command)) this.#waiting.shift()?.settle?.(undefined);
    }
    if (!continues) this.#dropWaiting();
    if (continues && this.#sequence === known) {
      for (const command of theirs.slice(known)) this.#transmit(command);
    } else {
      this.#connect();
    }
  }
}

/** The game's session, for as long as the component is shown. `game` must be a constant. */
export function useLive<In extends DescMessage, Out extends DescMessage, State>(
  game: LiveGame<In, Out, State>,
): [LiveView<MessageJsonType<In>, State>, LiveSession<In, Out, State>] {
  const session = useMemo(() => new LiveSession(game), [game]);
  useEffect(() => () => session.close(), [session]);
  return [useStore(session.view), session];
}
