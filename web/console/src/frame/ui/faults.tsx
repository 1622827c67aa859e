// A fault is shown beside the input that it concerns, or else by the nearest <Unplaced>.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../api/fault";
import { frameWords } from "../words";

interface Scope {
  fault?: Fault | undefined;
  placed: boolean;
  countPlace(change: number): void;
}

const ScopeContext = createContext<Scope>({ placed: false, countPlace() {} });

export function Faults(props: { fault: Fault | undefined; children: ComponentChildren }) {
  const [places, setPlaces] = useState(0);
  const countPlace = (change: number) => setPlaces((count) => count + change);
  return (
    <ScopeContext.Provider value={{ fault: props.fault, placed: places > 0, countPlace }}>
      {props.children}
    </ScopeContext.Provider>
  );
}

/** The fault of the enclosing <Faults>, if it concerns one of the paths. The caller shows it. */
export function useFault(paths: string | string[] = []): Fault | undefined {
  const { fault, countPlace } = useContext(ScopeContext);
  const mine = [paths].flat().some((path) => fault?.concerns(path));
  useLayoutEffect(() => {
    if (!mine) return undefined;
    countPlace(1);
    return () => countPlace(-1);
  }, [mine]);
  return mine ? fault : undefined;
}

/** A fault's problem, in the user's language where there are words for it. */
export function inWords({ problem, passing }: Fault): string {
  const w = frameWords();
  if (passing) return problem.includes(" is busy") ? w.busy : w.unreachable;
  const known = w.problems.find(([pattern]) => pattern.test(problem));
  return known ? problem.replace(...known) : problem.replace(/^[a-z]+ /, capitalized);
}

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export function Problem({ fault, id }: { fault: Fault | undefined; id?: string }) {
  if (!fault) return null;
  return (
    <p class="problem" role="alert" id={id}>
      {inWords(fault)}
    </p>
  );
}

/** Shows the fault if no input does. With `point`, it otherwise says to look for the one that does. */
export function Unplaced({ point = false }: { point?: boolean }) {
  const { fault, placed } = useContext(ScopeContext);
  if (!fault) return null;
  if (placed) return point ? <p class="notice">{frameWords().seeField}</p> : null;
  return (
    <p class="notice" role="alert">
      {inWords(fault)}
    </p>
  );
}
