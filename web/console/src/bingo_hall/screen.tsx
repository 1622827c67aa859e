import "./hall.css";
import "./board.css";
import { useRef } from "preact/hooks";
import type { Screen } from "#frame/screen";
import { useQuestion } from "#frame/state/address";
import { Faults, Unplaced } from "#frame/ui/faults";
import { Segments } from "#frame/ui/inputs";
import { Badge, FullScreen, LinkBadge, Working } from "#frame/ui/layout";
import { Board } from "./board";
import { Desk } from "./desk";
import { useHall } from "./hall";
import { isOpening } from "./room";
import { Setup } from "./setup";
import { words } from "./words";

function View() {
  const w = words();
  const hall = useHall();
  const job = useQuestion({ job: "call" }).bind("job");
  const projected = useRef<HTMLElement>(null);
  const { room, view, steps, backToLastGame } = hall;
  const [isSetup, isBoard] = [job.value === "setup", job.value === "board"];
  return (
    <>
      <div class="hall-bar row spread">
        <Segments label={w.title} {...job} options={Object.entries(w.jobs)} />
        <div class="row">
          <LinkBadge view={view} />
          {hall.isExample && !isSetup && <Badge>{w.example}</Badge>}
          {isBoard && <FullScreen of={projected} />}
          {!isBoard && !isSetup && (
            <>
              <button
                type="button"
                disabled={!steps[0] && !backToLastGame}
                onClick={backToLastGame ?? hall.playAgain}
              >
                {backToLastGame ? w.backToLastGame : w.playAgain}
              </button>
              <button
                type="button"
                class="on-desk"
                onClick={() =>
                  open("#/hall?job=board", "oddswright-board", "popup,width=1280,height=800")
                }
              >
                {w.openBoard}
              </button>
            </>
          )}
        </div>
      </div>
      {isSetup ? (
        <Setup
          underWay={steps.length > 0 && !room.now?.gameOver && !hall.isExample}
          onStart={(opening) => {
            hall.start(opening);
            job.onChange("call");
          }}
        />
      ) : !room.now || view.waiting.some(isOpening) ? (
        <Faults fault={hall.fault}>
          <div class="card stack">{hall.fault ? <Unplaced /> : <Working label={w.opening} />}</div>
        </Faults>
      ) : isBoard ? (
        <section class="projected card" ref={projected}>
          <Board hall={hall} />
        </section>
      ) : (
        <Desk hall={hall} />
      )}
    </>
  );
}

export const screen: Screen = { path: "hall", order: 20, title: () => words().title, View };
