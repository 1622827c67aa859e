import { toJsonString } from "@bufbuild/protobuf";
import { GenerateBingoCardsResponseSchema as CardSet } from "#api/bingo_cards";
import { download, openReport } from "#frame/api/files";
import { post, withToken } from "#frame/api/http";
import { whole } from "#frame/numbers";
import type { Task } from "#frame/state/answer";
import { useKept } from "#frame/state/kept";
import { Check, Group, TextField, WholeField } from "#frame/ui/inputs";
import { CardOptions } from "../bingo/game_inputs";
import { ballsOf, type Game, type Games } from "../bingo/games";
import { faceOf } from "../bingo/pictures";
import { makeCards, type Recipe } from "./cards";
import { words } from "./words";

const PRINTING = { title: "", date: "", series: "", perSheet: "" };

/** All that decides which numbers are on which card. */
type Making = { recipe: Recipe } & Pick<Game, "format" | "singleTickets">;

const essenceOf = ({ recipe, format, singleTickets }: Making) =>
  JSON.stringify([
    recipe,
    faceOf(format).free,
    format.ticketColumns === "TICKET_COLUMNS_TENS_LAST",
    Boolean(singleTickets),
  ]);

function choicesOf({ perSheet, ...texts }: typeof PRINTING): Record<string, string> {
  const all = { ...texts, "per-sheet": `${whole(perSheet, "per_sheet") ?? ""}` };
  return Object.fromEntries(Object.entries(all).filter(([, text]) => text !== ""));
}

/** The recipe of a set, and how it is printed. The enclosing <Faults> shows the faults of `task`. */
export function MadeCards(props: {
  games: Games;
  recipe: Recipe;
  onChange(recipe: Recipe): void;
  task: Task<unknown>;
}) {
  const w = words().cards;
  const { games, recipe, onChange, task } = props;
  const [printing, setPrinting] = useKept("hall.printing", PRINTING);
  const [printedSets, setPrintedSets] = useKept<Record<number, Making>>("hall.printed", {});
  const { format, singleTickets } = games.game;
  const balls = ballsOf(format);
  const tickets = balls === 90;
  const making = { recipe, format, singleTickets };
  const onPaper = printedSets[balls];
  const ingredient = (key: Exclude<keyof Recipe, "balanced">) => ({
    label: w[key],
    value: recipe[key],
    onChange: (value: string) => onChange({ ...recipe, [key]: value }),
  });
  const printed = (key: keyof typeof PRINTING) => ({
    label: w[key],
    value: printing[key],
    onChange: (value: string) => setPrinting({ ...printing, [key]: value }),
  });

  const print = async (signal: AbortSignal) => {
    const choices = choicesOf(printing);
    const set = await makeCards(recipe, games.game, signal);
    // A page without the cards comes first, so that a refusal appears here and not in the new tab.
    const path = `/report/${CardSet.name}?${new URLSearchParams(choices)}`;
    const blank = toJsonString(CardSet, { ...set, cards: undefined });
    await withToken(() => post(path, "application/json", blank, signal));
    openReport(CardSet, set, choices);
    setPrintedSets({ ...printedSets, [balls]: making });
  };
  const save = async (signal: AbortSignal) => {
    const set = await makeCards(recipe, games.game, signal);
    download("cards.json", "application/json", toJsonString(CardSet, set));
  };
  const newSeed = () => `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  return (
    <>
      <Group>
        <WholeField {...ingredient("count")} path="count" />
        <WholeField {...ingredient("firstId")} path="first_id" />
        <WholeField {...ingredient("seed")} path="seed" />
        <div class="field">
          <button type="button" onClick={() => onChange({ ...recipe, seed: newSeed() })}>
            {w.newSet}
          </button>
        </div>
        <p class="note">{w.seedHint}</p>
        <div>
          <CardOptions games={games} />
          {!tickets && (
            <Check
              label={w.balanced}
              value={recipe.balanced}
              onChange={(balanced) => onChange({ ...recipe, balanced })}
            />
          )}
        </div>
      </Group>
      {onPaper && essenceOf(onPaper) !== essenceOf(making) && (
        <div class="row">
          <p class="notice" role="alert">
            {w.notPrinted}
          </p>
          <button
            type="button"
            onClick={() => {
              onChange(onPaper.recipe);
              games.change({ format: onPaper.format, singleTickets: onPaper.singleTickets });
            }}
          >
            {w.usePrinted}
          </button>
        </div>
      )}
      <Group title={w.printing}>
        <TextField {...printed("title")} path="title" />
        <TextField {...printed("date")} path="date" />
        <TextField {...printed("series")} path="series" />
        <WholeField {...printed("perSheet")} path="per_sheet" placeholder={tickets ? "6" : "4"} />
      </Group>
      <div class="row">
        <button type="button" disabled={task.busy} onClick={() => task.run(print)}>
          {w.print}
        </button>
        <button type="button" disabled={task.busy} onClick={() => task.run(save)}>
          {w.save}
        </button>
      </div>
    </>
  );
}
