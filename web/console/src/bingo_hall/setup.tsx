import { useEffect } from "preact/hooks";
import { Fault } from "#frame/api/fault";
import { useTask } from "#frame/state/answer";
import { useKept } from "#frame/state/kept";
import { Faults, Unplaced } from "#frame/ui/faults";
import { Check, Group, Segments } from "#frame/ui/inputs";
import { Card, Working } from "#frame/ui/layout";
import { KindChoice, PriceField, ProgrammeFile } from "../bingo/game_inputs";
import { ballsOf, programmeJson, useGamesOfHall } from "../bingo/games";
import { PrizeList } from "../bingo/prize_list";
import { cardsJson, makeCards, RECIPE } from "./cards";
import { MadeCards } from "./made_cards";
import { type CardFile, OwnCards } from "./own_cards";
import { type Command, openingOf, tryOut } from "./room";
import { words } from "./words";

/** The cards and prizes of the next game. Nothing here touches the present one until it starts. */
export function Setup(props: { underWay: boolean; onStart(opening: Command[]): void }) {
  const w = words().setup;
  const games = useGamesOfHall();
  const [source, setSource] = useKept<"made" | "own">("hall.source", "made");
  const [recipe, setRecipe] = useKept("hall.recipe", RECIPE);
  const [file, setFile] = useKept<CardFile | undefined>("hall.file", undefined);
  const [playOn, setPlayOn] = useKept("hall.playOn", false);
  const task = useTask();
  const { game } = games;
  useEffect(task.clear, [JSON.stringify([game, source, recipe]), file]);

  const cardsToPlay = async (signal: AbortSignal) => {
    if (source === "made") {
      return { format: game.format, cards: cardsJson(await makeCards(recipe, game, signal)) };
    }
    if (!file) throw new Fault(w.noFile, "add_cards");
    const [theirs, ours] = [ballsOf(file.format), ballsOf(game.format)];
    if (theirs !== ours) throw new Fault(w.otherBalls(theirs, ours), "add_cards");
    return file;
  };
  const start = async (signal: AbortSignal) => {
    const programme = programmeJson(game);
    const { format, cards = {} } = await cardsToPlay(signal);
    const opening = openingOf({ ...programme, format }, playOn, cards);
    await tryOut(opening, signal);
    props.onStart(opening);
  };
  const takeFile = (read?: CardFile) => {
    setFile(read);
    if (read) games.adopt({ format: read.format ?? {} });
  };

  return (
    <Faults fault={task.fault}>
      <KindChoice games={games} />
      <div class="columns top">
        <Card title={w.cards}>
          <Segments
            label={w.cards}
            value={source}
            onChange={setSource}
            options={[
              ["made", w.made],
              ["own", w.own],
            ]}
          />
          {source === "made" ? (
            <MadeCards games={games} recipe={recipe} onChange={setRecipe} task={task} />
          ) : (
            <OwnCards file={file} onChange={takeFile} />
          )}
        </Card>
        <Card title={w.game}>
          <Group>
            <PriceField games={games} />
          </Group>
          <PrizeList key={games.kind} games={games} fault={task.fault} />
          <div>
            <Check label={w.playOn} value={playOn} onChange={setPlayOn} />
            <p class="note">{playOn ? w.playOnHint : w.stopHint}</p>
          </div>
          <ProgrammeFile games={games} />
        </Card>
      </div>
      <div class="start card stack">
        <Unplaced point />
        <div class="row">
          <button type="button" class="primary" onClick={() => task.run(start)}>
            {w.start}
          </button>
          {task.busy ? <Working /> : props.underWay && <span class="note">{w.replaces}</span>}
        </div>
      </div>
    </Faults>
  );
}
