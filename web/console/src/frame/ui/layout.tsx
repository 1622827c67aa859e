// The parts from which a screen is laid out.

import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LiveView } from "../api/live";
import type { Answer } from "../state/answer";
import { frameWords } from "../words";
import { Faults, Unplaced } from "./faults";

export function Card(props: {
  title?: string;
  /** Buttons and the like, opposite the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="card stack" aria-label={props.title}>
      {props.title && (
        <header class="row spread">
          <h2>{props.title}</h2>
          {props.aside && <div class="row">{props.aside}</div>}
        </header>
      )}
      {props.children}
    </section>
  );
}

/** Draws an answer once there is one, and greys it while it belongs to an earlier question. */
export function Shown<T>(props: { answer: Answer<T>; children(value: T): ComponentChildren }) {
  const { value, stale, busy, fault } = props.answer;
  if (value === undefined) return null;
  return (
    <div class={stale ? "stack stale" : "stack"} aria-busy={busy} inert={stale && !!fault}>
      {props.children(value)}
    </div>
  );
}

/**
 * A question and its answer. On a desk the inputs stand beside the answer; on a phone they come
 * between its lead and its details. The answer's fault goes to the input that it concerns.
 */
export function Calculator<T>(props: {
  answer: Answer<T>;
  inputs: ComponentChildren;
  lead(value: T): ComponentChildren;
  /** The answer in a few words, which a phone keeps in sight while an input is changed. */
  brief?(value: NoInfer<T>): string;
  /** The details, usually cards within <Shown>. */
  children: ComponentChildren;
}) {
  const { answer } = props;
  return (
    <Faults fault={answer.fault}>
      <div class="calculator">
        <section class="lead card stack">
          <Unplaced point />
          {answer.value === undefined && !answer.fault && <Working />}
          <Shown answer={answer}>{props.lead}</Shown>
        </section>
        <div class="inputs card stack">
          {props.brief && answer.value !== undefined && !answer.fault && (
            <p class="brief" aria-hidden="true">
              {answer.stale ? frameWords().working : props.brief(answer.value)}
            </p>
          )}
          {props.inputs}
        </div>
        <div class="details stack">{props.children}</div>
      </div>
    </Faults>
  );
}

export function Working({ label = frameWords().working }: { label?: string }) {
  return <span class="working">{label}</span>;
}

/** The one figure that answers the question, and a sentence that says what it means. */
export function Headline(props: {
  label: string;
  figure: string;
  /** How good the figure is: its interval, or a <Badge>. */
  aside?: ComponentChildren;
  /** It changes too often to be read aloud. */
  quiet?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class="headline" aria-live={props.quiet ? "off" : "polite"}>
      <h2>{props.label}</h2>
      <p class="row">
        <strong>{props.figure}</strong>
        {props.aside}
      </p>
      {props.children && <p class="meaning">{props.children}</p>}
    </div>
  );
}

export function Badge(props: { tone?: "good" | "warn" | "bad"; children: ComponentChildren }) {
  return <span class={`badge ${props.tone ?? ""}`}>{props.children}</span>;
}

/** Lesser figures in a row, each with its label. Those without a value are left out. */
export function Figures({ of }: { of: [label: string, figure: string | undefined][] }) {
  return (
    <dl class="figures">
      {of.map(
        ([label, figure]) =>
          figure !== undefined && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function CopyLink() {
  const w = frameWords();
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome("copied");
    } catch {
      setOutcome("copyByHand"); // There is no clipboard without TLS.
    }
  };
  return (
    <button type="button" onClick={copy}>
      {w[outcome ?? "copyLink"]}
    </button>
  );
}

/** Whether a live session has its server. */
export function LinkBadge({
  view,
}: {
  view: Pick<LiveView<unknown, unknown>, "link" | "waiting">;
}) {
  const w = frameWords();
  return (
    <span role="status">
      <Badge tone={view.link === "live" ? "good" : "warn"}>
        {w.link[view.link]}
        {view.link === "lost" && view.waiting.length > 0 && ` ${w.waiting(view.waiting.length)}`}
      </Badge>
    </span>
  );
}

/** For a projector. It is left out where the browser cannot do it. */
export function FullScreen({ of }: { of: RefObject<HTMLElement> }) {
  if (!document.fullscreenEnabled) return null;
  return (
    <button type="button" class="on-desk" onClick={() => of.current?.requestFullscreen()}>
      {frameWords().fullScreen}
    </button>
  );
}

/** Shows a button's key where there is a keyboard. The button's `aria-keyshortcuts` says it aloud. */
export function KeyCap({ name }: { name: string }) {
  return (
    <span class="key-cap" aria-hidden="true">
      {name.toUpperCase()}
    </span>
  );
}
