import "./odds.css";
import {
  type BingoProgrammeResult_Night,
  PriceBingoProgrammeResponseSchema,
} from "#api/bingo_pricing";
import { RunSimulationResponseSchema } from "#api/simulation";
import { fixed, typed, whole } from "#frame/numbers";
import type { Screen } from "#frame/screen";
import { useQuestion } from "#frame/state/address";
import { type Answer, useAnswer } from "#frame/state/answer";
import { FullReport } from "#frame/ui/files";
import { Fold, Group, WholeField } from "#frame/ui/inputs";
import { Calculator, CopyLink, Shown } from "#frame/ui/layout";
import { CardOptions, KindChoice, PriceField, ProgrammeFile } from "../bingo/game_inputs";
import { ballsOf, type Game, useGamesInAddress, useGamesOfHall } from "../bingo/games";
import { PrizeList } from "../bingo/prize_list";
import { CallCurves, RoomCurve } from "./curves";
import { briefReturn, Lead } from "./lead";
import { NotExact } from "./not_exact";
import {
  askPricing,
  askRooms,
  cardsIn,
  type Pricing,
  price,
  programmeFor,
  roomSizes,
} from "./pricing";
import { PrizeTable } from "./prize_table";
import { words } from "./words";

function RoomSlider(props: { sizes: number[]; cards: number; onChange(cards: string): void }) {
  const { sizes, cards } = props;
  const stop = Math.max(
    sizes.findLastIndex((size) => size <= cards),
    0,
  );
  return (
    <input
      type="range"
      class="room-slider"
      aria-label={words().roomSize}
      aria-valuetext={fixed(cards)}
      max={sizes.length - 1}
      value={stop}
      onInput={(event) => props.onChange(`${sizes[event.currentTarget.valueAsNumber]}`)}
    />
  );
}

/** While the answer for another stop of the slider is on its way, its money is already known. */
function atOnce(
  answer: Answer<Pricing>,
  game: Game,
  night: BingoProgrammeResult_Night | undefined,
): Answer<Pricing> {
  const { stale, fault, value } = answer;
  const sameGame = JSON.stringify(value?.game) === JSON.stringify(game);
  if (!stale || fault || !sameGame || !night || !value?.exact) return answer;
  return { ...answer, stale: false, value: { game, exact: { ...value.exact, night } } };
}

function View() {
  const w = words();
  const games = useGamesInAddress();
  const hall = useGamesOfHall();
  const { game } = games;
  const example = { cards: ballsOf(game.format) === 90 ? "600" : "200", simulate: "" };
  const { values, bind, set } = useQuestion(example);
  const simulating = values.simulate !== "";
  const cards = Number(typed(values.cards)?.replaceAll(",", "")) || 0;

  const answer = useAnswer<Pricing>([game, values], (signal, show) =>
    askPricing(game, values.cards, simulating, signal, show),
  );
  const rooms = useAnswer([game, simulating], (signal) => askRooms(game, simulating, signal));
  const room = rooms.value?.byRoomSize.find((night) => cardsIn(night) === cards);

  const actions = ({ run, exact }: Pricing) => (
    <>
      {!simulating && !exact?.night?.payout?.expectedPayout && (
        <button type="button" class="primary" onClick={() => set({ simulate: "1" })}>
          {w.simulateTheRest}
        </button>
      )}
      <CopyLink />
      <FullReport
        of={
          run
            ? [RunSimulationResponseSchema, run]
            : [
                PriceBingoProgrammeResponseSchema,
                async (signal) => price(programmeFor(game, values.cards), [], signal),
              ]
        }
      />
    </>
  );
  const playInHall = () => {
    hall.adopt({ name: undefined, singleTickets: undefined, ...game }, games.kind);
    location.hash = "#/hall?job=setup";
  };
  const inputs = (
    <>
      <Group title={w.room}>
        <WholeField label={w.cardsSold} path="cards" {...bind("cards")} />
        <PriceField games={games} />
        <RoomSlider sizes={roomSizes(game)} cards={cards} onChange={bind("cards").onChange} />
      </Group>
      <PrizeList key={games.kind} games={games} fault={answer.fault} firstOpen={1} />
      <div>
        {ballsOf(game.format) !== 80 && (
          <Fold title={w.cardOptions}>
            <div>
              <CardOptions games={games} />
            </div>
          </Fold>
        )}
        <ProgrammeFile
          games={games}
          cards={() => whole(values.cards, "cards")}
          onCards={(count) => set({ cards: `${count}` })}
        />
      </div>
      <button type="button" onClick={playInHall}>
        {w.playInHall}
      </button>
    </>
  );
  return (
    <>
      <KindChoice games={games} />
      <Calculator
        answer={atOnce(answer, game, rooms.stale ? undefined : room)}
        inputs={inputs}
        brief={briefReturn}
        lead={(pricing) => <Lead pricing={pricing} actions={actions(pricing)} />}
      >
        <Shown answer={answer}>
          {(pricing) => (
            <>
              <NotExact
                pricing={pricing}
                simulating={simulating}
                busy={answer.busy}
                onSimulate={(on) => set({ simulate: on ? "1" : "" })}
              />
              <CallCurves pricing={pricing} />
              <PrizeTable pricing={pricing} />
            </>
          )}
        </Shown>
        <Shown answer={rooms}>
          {(value) => value && !rooms.fault && <RoomCurve rooms={value} cards={cards} />}
        </Shown>
      </Calculator>
    </>
  );
}

export const screen: Screen = { path: "bingo", order: 10, title: () => words().title, View };
