// The caller's view.

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { BingoCardStatus, type BingoClaim } from "#api/bingo_room";
import { Fault } from "#frame/api/fault";
import { fixed, typed } from "#frame/numbers";
import { Faults, Unplaced } from "#frame/ui/faults";
import { useKeys } from "#frame/ui/hooks";
import { Fold } from "#frame/ui/inputs";
import { Card, Figures, KeyCap } from "#frame/ui/layout";
import { Flashboard, LatestBalls } from "./balls";
import { Claim } from "./claim";
import { Entry } from "./entry";
import type { Hall } from "./hall";
import { ballName } from "./room";
import { money, OneToGo, Prizes, Winners } from "./standings";
import { words } from "./words";

/** A ball that has not been called, each as likely as the next. */
function drawBall({ room, steps }: Hall): number | undefined {
  const balls = room.opened?.format?.balls ?? 0;
  while (steps.filter(({ call }) => call).length < balls) {
    const [ball = 0] = crypto.getRandomValues(new Uint8Array(1));
    if (ball >= 1 && ball <= balls && !steps.some(({ call }) => call === ball)) return ball;
  }
  return undefined;
}

/** "17", or "I17" if that is the ball's letter. */
function ballTyped(text: string, { room }: Hall): number {
  const name =
    typed(text)
      ?.toUpperCase()
      .replace(/(?<=^[A-Z])[ -]/, "") ?? "";
  const [, letter, digits] = /^([A-Z]?)(\d{1,3})$/.exec(name) ?? [];
  const ball = Number(digits);
  if (digits && (!letter || `${letter}${ball}` === ballName(ball, room.opened))) return ball;
  throw new Fault(words().notABall(text), "call");
}

function Controls({ hall, onFault }: { hall: Hall; onFault(fault: Fault): void }) {
  const w = words();
  const [ball, setBall] = useState("");
  const [card, setCard] = useState("");
  const [ballField, cardField] = [useId(), useId()];
  const over = hall.room.now?.gameOver;
  const last = hall.steps.at(-1);
  const focus = (id: string) => document.getElementById(id)?.focus();

  const undo = last && (() => hall.send({ takeBack: {} }));
  const draw = () => {
    const drawn = drawBall(hall);
    if (drawn && !over) hall.call(drawn);
  };
  const shortcuts = { u: undo, d: draw, c: () => focus(cardField), escape: hall.closeClaim };
  const begin = (digit: string) => () => {
    setBall(digit);
    focus(ballField);
  };
  useKeys({
    ...shortcuts,
    ...Object.fromEntries([..."0123456789"].map((key) => [key, begin(key)])),
  });

  const call = () => {
    setBall("");
    try {
      hall.call(ballTyped(ball, hall));
    } catch (error) {
      onFault(Fault.from(error));
    }
  };
  const check = async () => {
    if (!(await hall.showClaim(card.trim()))) return;
    setCard("");
    document.getElementById(cardField)?.blur();
  };
  return (
    <div class="controls">
      <Entry
        id={ballField}
        label={w.ball}
        action={w.call}
        path="call"
        keys="numeric"
        shortcuts={shortcuts}
        value={ball}
        onChange={setBall}
        onSubmit={() => typed(ball) && call()}
      />
      <div class="row">
        <button type="button" aria-keyshortcuts="D" disabled={over} onClick={draw}>
          {w.draw} <KeyCap name="d" />
        </button>
        <button type="button" aria-keyshortcuts="U" disabled={!undo} onClick={undo}>
          {last?.accept
            ? w.undoClaim
            : w.undo(last?.call ? ballName(last.call, hall.room.opened) : "")}{" "}
          <KeyCap name="u" />
        </button>
      </div>
      <Entry
        id={cardField}
        label={w.claimedCard}
        action={w.check}
        cap="c"
        path="claim"
        value={card}
        onChange={setCard}
        onSubmit={() => card.trim() && check()}
      />
    </div>
  );
}

function Ruling({ hall, claim }: { hall: Hall; claim: BingoClaim }) {
  const w = words().claim;
  const { id, acceptable, status } = claim;
  const isVoid = status === BingoCardStatus.VOID;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [id]);
  const accept = () => hall.send({ accept: { cardId: id } });
  useKeys({ a: acceptable ? accept : undefined });
  return (
    <div class="ruling card" ref={panel}>
      <Claim claim={claim} room={hall.room}>
        <div class="row">
          {acceptable && (
            <button type="button" class="primary" aria-keyshortcuts="A" onClick={accept}>
              {w.accept} <KeyCap name="a" />
            </button>
          )}
          <button
            type="button"
            onClick={() => hall.send(isVoid ? { restoreCard: id } : { voidCard: id })}
          >
            {isVoid ? w.restore : w.makeVoid}
          </button>
          <button type="button" class="quiet close" onClick={hall.closeClaim}>
            {w.close}
          </button>
        </div>
      </Claim>
    </div>
  );
}

function Sales({ hall }: { hall: Hall }) {
  const w = words().sales;
  const { now, cards, sold, opened } = hall.room;
  const [draft, setDraft] = useState(sold);
  useEffect(() => setDraft(sold), [sold]);
  const list = draft.replace(/[，、；]/g, ",").trim();
  return (
    <Card title={w.title}>
      <Entry
        id={useId()}
        label={w.sold}
        action={w.set}
        path="sold"
        placeholder={w.soldExample}
        value={draft}
        onChange={setDraft}
        onSubmit={() => hall.send({ sold: list })}
      />
      {list !== sold && <p class="note">{w.notYetSet}</p>}
      {now?.voidCards.length ? (
        <div class="row">
          <span class="note">{w.void}</span>
          {now.voidCards.map((id) => (
            <button key={id} type="button" onClick={() => hall.showClaim(id)}>
              {words().card(id)}
            </button>
          ))}
        </div>
      ) : null}
      <Figures
        of={[
          [w.inPlay, `${fixed(now?.cardsInPlay ?? 0)} / ${fixed(cards)}`],
          [w.sales, money(now?.sales) || undefined],
          [w.paid, fixed(now?.payout?.value ?? 0, 2)],
        ]}
      />
      <Fold title={w.calls}>
        <ol class="calls-in-order">
          {now?.calls.map((ball) => (
            <li key={ball}>{ballName(ball, opened)}</li>
          ))}
        </ol>
      </Fold>
    </Card>
  );
}

export function Desk({ hall }: { hall: Hall }) {
  const w = words();
  const { room, claim } = hall;
  // What was mistyped is shown until anything else happens.
  const [slip, setSlip] = useState<{ fault: Fault; view: Hall["view"] }>();
  return (
    <Faults fault={slip?.view === hall.view ? slip.fault : hall.fault}>
      <div class="desk">
        <section class="calling card stack">
          <LatestBalls room={room} />
          <Flashboard hall={hall} onCall={hall.call} />
          <Controls hall={hall} onFault={(fault) => setSlip({ fault, view: hall.view })} />
          <Unplaced />
        </section>
        <div class="race stack">
          {claim && <Ruling hall={hall} claim={claim} />}
          <section class="card stack" aria-label={w.standings}>
            <Winners room={room} most={100} onCard={hall.showClaim} />
            <OneToGo room={room} most={12} onCard={hall.showClaim} />
            <h2>{w.prizes}</h2>
            <Prizes room={room} most={100} />
          </section>
        </div>
        <div class="sales">
          <Sales hall={hall} />
        </div>
      </div>
    </Faults>
  );
}
