import { useRef, useState } from "preact/hooks";
import type { WatchTableRequestJson } from "#api/live_table";
import { AnalyzeRoadmapResponseSchema, type HandRecordJson } from "#api/roadmap";
import { RoadmapService } from "#api/roadmap_service";
import { call } from "#frame/api/calls";
import { useLive } from "#frame/api/live";
import { useKept } from "#frame/state/kept";
import { Faults, Unplaced } from "#frame/ui/faults";
import { FullReport } from "#frame/ui/files";
import { useKeys } from "#frame/ui/hooks";
import { Segments } from "#frame/ui/inputs";
import { Badge, FullScreen, LinkBadge } from "#frame/ui/layout";
import { Hands } from "./hands";
import { CardPad, ResultPad } from "./keypad";
import { Edges, NextHand, useNextHand } from "./next_hand";
import { Roads } from "./roads";
import { TableSettings } from "./settings";
import { cardsOf, foresee, isExample, TABLE } from "./shoe";
import { words } from "./words";

/** What can be done at the table. Each act starts from every command so far, answered or not. */
function useTable() {
  const [view, session] = useLive(TABLE);
  const [lastShoe, setLastShoe] = useKept<WatchTableRequestJson[]>("table.lastShoe", []);
  const [correcting, setCorrecting] = useState<number>();
  const commands = () => [...session.view.value.commands, ...session.view.value.waiting];
  const { settings, hands } = foresee(commands());

  const undo = () => {
    const played = foresee(commands()).hands.length;
    if (played > 0) session.send({ voidHand: { hand: played - 1 } });
  };
  const amend = async (command: WatchTableRequestJson) => {
    setCorrecting(undefined);
    if (!(await session.send(command))) setCorrecting(correcting);
  };
  const restart = (next: WatchTableRequestJson[], last: WatchTableRequestJson[]) => {
    setCorrecting(undefined);
    setLastShoe(last);
    session.restart(next);
  };
  return {
    view,
    settings,
    hands,
    correcting,
    setCorrecting,
    enter: (record: HandRecordJson) =>
      correcting === undefined
        ? session.send({ addHand: record })
        : amend({ correctHand: { hand: correcting, record } }),
    remove: () => amend({ voidHand: { hand: correcting } }),
    undo: hands.length > 0 && correcting === undefined ? undo : undefined,
    configure: (next: typeof settings) => session.send({ startShoe: { ...next, hands } }),
    newShoe: () => restart([{ startShoe: settings }], commands()),
    backToLastShoe: lastShoe.length > 0 ? () => restart(lastShoe, []) : undefined,
  };
}

function Entry({ table }: { table: ReturnType<typeof useTable> }) {
  const w = words();
  const [mode, setMode] = useKept<"results" | "cards">("table.entry", "results");
  const { correcting, hands } = table;
  const pad = { key: correcting, onHand: table.enter, onUndo: table.undo };
  useKeys({ escape: correcting === undefined ? undefined : () => table.setCorrecting(undefined) });
  return (
    <section class="entry card stack" aria-label={w.enter}>
      {correcting !== undefined && (
        <div class="correcting row spread" role="status">
          <b>{w.correcting(correcting + 1)}</b>
          <span class="row">
            <button type="button" onClick={table.remove}>
              {w.remove}
            </button>
            <button type="button" onClick={() => table.setCorrecting(undefined)}>
              {w.cancel}
            </button>
          </span>
        </div>
      )}
      <Segments
        label={w.enter}
        value={mode}
        onChange={setMode}
        options={[
          ["results", w.results],
          ["cards", w.cards],
        ]}
      />
      {mode === "cards" ? (
        <CardPad {...pad} previous={cardsOf(hands.at(correcting ?? -1) ?? {})} />
      ) : (
        <ResultPad {...pad} />
      )}
      <Faults fault={table.view.fault}>
        <Unplaced />
      </Faults>
    </section>
  );
}

export function LiveTable() {
  const w = words();
  const table = useTable();
  const { view, settings, hands } = table;
  const board = view.state;
  const odds = useNextHand(board, settings);
  const display = useRef<HTMLElement>(null);
  const choice = { board, chosen: table.correcting, onChoose: table.setCorrecting };

  const analyse = async (signal: AbortSignal) => {
    const { style, shoe } = settings;
    const request = {
      hands,
      style,
      decks: shoe?.decks,
      includePatterns: true,
      includeStatistics: true,
    };
    return call(RoadmapService.method.analyzeRoadmap, request, signal);
  };

  return (
    <>
      <div class="toolbar row">
        <LinkBadge view={view} />
        {isExample(board) && <Badge>{w.example}</Badge>}
        {hands.length === 0 && table.backToLastShoe ? (
          <button type="button" onClick={table.backToLastShoe}>
            {w.backToLastShoe}
          </button>
        ) : (
          <button type="button" disabled={hands.length === 0} onClick={table.newShoe}>
            {w.newShoe}
          </button>
        )}
        <FullScreen of={display} />
        <FullReport of={[AnalyzeRoadmapResponseSchema, analyse]} />
      </div>
      <div class="live-table">
        <section class="display card stack" ref={display}>
          <NextHand board={board} odds={odds} />
          <Roads {...choice} />
        </section>
        <Entry table={table} />
        <div class="edges">
          <Edges odds={odds} />
        </div>
        <div class="records columns top">
          <Hands {...choice} />
          <TableSettings settings={settings} onChange={table.configure} />
        </div>
      </div>
    </>
  );
}
