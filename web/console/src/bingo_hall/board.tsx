// What the players see.

import { useLayoutEffect } from "preact/hooks";
import { useWidth } from "#frame/ui/hooks";
import { LinkBadge } from "#frame/ui/layout";
import { Flashboard, LatestBalls } from "./balls";
import { Claim } from "./claim";
import type { Hall } from "./hall";
import { OneToGo, PlayingFor, Prizes, Winners } from "./standings";

/** In percent. */
const SMALLEST_TYPE = 50;

/** Nobody can scroll a projector, so type is made smaller until all of it shows. */
function shrinkToFit(part: HTMLElement): void {
  for (let size = 100; size >= SMALLEST_TYPE; size -= 5) {
    part.style.fontSize = `${size}%`;
    if (part.scrollHeight <= part.clientHeight) return;
  }
}

/** A claim that is being checked takes the place of the standings. */
export function Board({ hall }: { hall: Hall }) {
  const { room, claim, view } = hall;
  const [board] = useWidth<HTMLDivElement>();
  useLayoutEffect(() => {
    board.current?.querySelectorAll<HTMLElement>("aside, .winners").forEach(shrinkToFit);
  });
  return (
    <div class="big-board" ref={board}>
      <header>
        <LatestBalls room={room} />
        <Winners room={room} most={6} />
        <PlayingFor room={room} />
        {view.link === "lost" && <LinkBadge view={view} />}
      </header>
      <Flashboard hall={hall} />
      <aside>
        {claim ? (
          <Claim claim={claim} room={room} />
        ) : (
          <>
            <OneToGo room={room} most={12} />
            <Prizes room={room} most={3} />
          </>
        )}
      </aside>
    </div>
  );
}
