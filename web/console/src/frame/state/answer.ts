import { useEffect, useRef, useState } from "preact/hooks";
import { Fault } from "../api/fault";

/** Where some work on the server stands. */
export interface Answer<T> {
  /** The latest that arrived. While `stale`, it answers an earlier question. */
  value?: T | undefined;
  stale: boolean;
  busy: boolean;
  fault?: Fault | undefined;
}

/** Work that ends when `signal` aborts, and may `show` what it has so far. */
export type Work<T> = (signal: AbortSignal, show: (soFar: T) => void) => Promise<T>;

export interface Task<T> extends Answer<T> {
  /** Starts the work, in place of any that is under way. */
  run(work: Work<T>): void;
  /** Cancels it, and keeps what it has shown. */
  stop(): void;
  /** Cancels it, and forgets what it has shown. */
  clear(): void;
}

/** Work that the user starts. Leaving the screen cancels it. */
export function useTask<T>(): Task<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ stale: false, busy: false });
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);

  const change = (changes: Partial<Answer<T>>) => setAnswer((old) => ({ ...old, ...changes }));
  return {
    ...answer,
    run(work) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      const report = (changes: Partial<Answer<T>>) => signal.aborted || change(changes);
      const show = (value: T) => report({ value, stale: false, fault: undefined });
      change({ busy: true, stale: true });
      Promise.resolve()
        .then(() => work(signal, show))
        .then(show, (error) => report({ fault: Fault.from(error) }))
        .then(() => report({ busy: false }));
    },
    stop() {
      running.current?.abort();
      change({ busy: false });
    },
    clear() {
      running.current?.abort();
      setAnswer({ stale: false, busy: false });
    },
  };
}

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 1500;

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) =>
    setTimeout(() => (signal.aborted ? reject(signal.reason) : resolve()), milliseconds),
  );
}

/**
 * Work that is done again whenever the JSON of `question` changes, once the typing pauses. It is
 * tried again for as long as the server is away.
 */
export function useAnswer<T>(question: unknown, work: Work<T>): Answer<T> {
  const { run, stop, clear, ...answer } = useTask<T>();
  const key = JSON.stringify(question);
  const asked = useRef<string>();

  useEffect(() => {
    const typing = asked.current !== undefined;
    asked.current = key;
    run(async (signal, show) => {
      if (typing) await pause(TYPING_PAUSE_MS, signal);
      return work(signal, show);
    });
  }, [key]);

  useEffect(() => {
    if (!answer.fault?.passing || answer.busy) return undefined;
    const retry = setTimeout(() => run(work), RETRY_MS);
    return () => clearTimeout(retry);
  }, [answer.fault, answer.busy]);

  return asked.current === key ? answer : { ...answer, stale: true, busy: true };
}
