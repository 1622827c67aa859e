// What both screens ask of a game, besides its prizes.

import "./bingo.css";
import { toJson } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import {
  type BingoNightJson,
  type BingoProgrammeJson,
  BingoProgrammeSchema,
} from "#api/bingo_programme";
import { ProbabilityService } from "#api/probability_service";
import { call } from "#frame/api/calls";
import { download } from "#frame/api/files";
import { useTask } from "#frame/state/answer";
import { Problem } from "#frame/ui/faults";
import { Upload } from "#frame/ui/files";
import { Check, Fold, Segments, SelectField, TextField } from "#frame/ui/inputs";
import { ballsOf, type Games, gameOf, KINDS, programmeJson } from "./games";
import { faceOf } from "./pictures";
import { words } from "./words";

export function KindChoice({ games }: { games: Games }) {
  const w = words();
  return (
    <div class="kinds">
      <Segments
        label={w.kind}
        value={games.kind}
        onChange={games.choose}
        options={KINDS.map((kind) => [kind, kind === "tambola" ? w.tambola : w.balls(kind)])}
      />
    </div>
  );
}

export function PriceField({ games }: { games: Games }) {
  return (
    <TextField
      label={words().price}
      path="price"
      keys="decimal"
      value={games.game.price}
      onChange={(price) => games.change({ price })}
    />
  );
}

/** The choices that the kind's cards allow. */
export function CardOptions({ games: { game, change } }: { games: Games }) {
  const w = words();
  const { format } = game;
  if (ballsOf(format) === 80) return null;
  if (ballsOf(format) !== 90) {
    return (
      <Check
        label={w.freeCell}
        value={faceOf(format).free !== undefined}
        onChange={(freeCell) => change({ format: { ...format, freeCell } })}
      />
    );
  }
  return (
    <>
      <Check
        label={w.strips}
        value={!game.singleTickets}
        onChange={(strips) => change({ singleTickets: !strips })}
      />
      <Check
        label={w.tensLast}
        value={format.ticketColumns === "TICKET_COLUMNS_TENS_LAST"}
        onChange={(last) =>
          change({
            format: { ...format, ticketColumns: last ? "TICKET_COLUMNS_TENS_LAST" : undefined },
          })
        }
      />
    </>
  );
}

/** The file's games, checked, with every prize named and every drawing in X and dots. */
async function checked(games: BingoProgrammeJson[], signal: AbortSignal) {
  const request = { games: games.map((game) => ({ ...game, cards: 1 })), moneyOnly: true };
  const { result } = await call(ProbabilityService.method.priceBingoProgramme, request, signal);
  return games.map((game, g) => {
    const resolved = result?.games[g];
    const prizes = (resolved && toJson(BingoProgrammeSchema, resolved).prizes) ?? [];
    return {
      ...game,
      prizes: prizes.map((prize, p) => {
        const { shapes, name = prize.pattern?.name, atLeast } = game.prizes?.[p]?.pattern ?? {};
        return shapes?.length || atLeast ? prize : { ...prize, pattern: { name } };
      }),
    };
  });
}

/** Opens and saves the file that `--programme` takes. Of a night's games, one is chosen. */
export function ProgrammeFile(props: {
  games: Games;
  cards?(): number | undefined;
  onCards?(cards: number): void;
}) {
  const w = words().file;
  const [night, setNight] = useState<BingoProgrammeJson[]>([]);
  const [chosen, setChosen] = useState(0);
  const saving = useTask();
  const choose = (games: BingoProgrammeJson[], index: number) => {
    const programme = games[index] ?? {};
    setNight(games);
    setChosen(index);
    props.games.adopt(gameOf(programme));
    if (programme.cards) props.onCards?.(programme.cards);
  };
  const save = async () => {
    const programme = { ...programmeJson(props.games.game), cards: props.cards?.() };
    download("programme.json", "application/json", `${JSON.stringify(programme, null, 2)}\n`);
  };
  return (
    <Fold title={w.title}>
      <Upload<BingoNightJson>
        kind="programme"
        label={w.open}
        onRead={async ([read], signal) => choose(await checked(read?.games ?? [], signal), 0)}
      />
      {night.length > 1 && (
        <SelectField
          label={w.whichGame}
          options={night.map(({ name }, i) => [`${i}`, name || w.game(i + 1)])}
          value={`${chosen}`}
          onChange={(index) => choose(night, Number(index))}
        />
      )}
      <div class="row">
        <button type="button" onClick={() => saving.run(save)}>
          {w.save}
        </button>
      </div>
      <Problem fault={saving.fault} />
    </Fold>
  );
}
