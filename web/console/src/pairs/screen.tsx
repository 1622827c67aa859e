import "./pairs.css";
import type { Screen } from "#frame/screen";
import { useQuestion } from "#frame/state/address";
import { Segments } from "#frame/ui/inputs";
import { Deck } from "./deck";
import { Tray } from "./tray";
import { words } from "./words";

function View() {
  const w = words();
  const game = useQuestion({ game: "tray" }).bind("game");
  return (
    <>
      <div class="row">
        <Segments
          label={w.game}
          {...game}
          options={[
            ["tray", w.tray.name],
            ["deck", w.deck.name],
          ]}
        />
      </div>
      {game.value === "deck" ? <Deck /> : <Tray />}
    </>
  );
}

export const screen: Screen = { path: "pairs", order: 50, title: () => "对对碰", View };
