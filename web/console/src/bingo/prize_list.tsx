import { useEffect, useState } from "preact/hooks";
import type { BingoPreset } from "#api/bingo";
import type { Fault } from "#frame/api/fault";
import { Fold, Group, type Options, SelectField, TextField, WholeField } from "#frame/ui/inputs";
import type { Games } from "./games";
import { Thumbnail } from "./grid";
import { PatternEditor, spelt } from "./pattern_editor";
import { type Face, faceOf, usePresets } from "./pictures";
import { type Pattern, type Prize, prizeTitles, withoutPrize } from "./prizes";
import { words } from "./words";

const RARE_TERMS = ["name", "place", "firstCall", "toGo", "contribution", "riseEvery"] as const;

function PrizeEditor(props: {
  prize: Prize;
  index: number;
  titles: string[];
  face: Face;
  presets: BingoPreset[];
  onChange(changes: Partial<Prize>): void;
  onRemove: (() => void) | undefined;
}) {
  const w = words().prize;
  const { prize, index, onChange } = props;
  const path = `prizes[${index}]`;
  const term = (key: Exclude<keyof Prize, "pattern" | "after">, field: string = key) => ({
    label: w[key],
    path: `${path}.${field}`,
    value: prize[key] ?? "",
    onChange: (value: string) => onChange({ [key]: value || undefined }),
  });
  const others: Options<string> = props.titles.map((title, i) => [`${i}`, title]);
  return (
    <div class="stack prize-editor">
      <PatternEditor
        {...props}
        pattern={prize.pattern}
        path={`${path}.pattern`}
        onChange={(pattern) => onChange({ pattern })}
      />
      <Group>
        <TextField {...term("amount")} placeholder={w.amountExample} />
        <WholeField {...term("within")} placeholder={w.anyNumber} />
        {others.length > 1 && (
          <SelectField
            wide
            label={w.after}
            path={`${path}.after`}
            options={[["", w.fromTheStart], ...others.toSpliced(index, 1)]}
            value={`${prize.after ?? ""}`}
            onChange={(after) => onChange({ after: after ? Number(after) : undefined })}
          />
        )}
      </Group>
      <Fold title={w.more} open={RARE_TERMS.some((key) => prize[key])}>
        <Group>
          <TextField {...term("name")} wide />
          <WholeField {...term("place")} placeholder="1" />
          <WholeField {...term("firstCall", "first_call")} placeholder="1" />
          <WholeField {...term("toGo", "to_go")} wide hint={w.toGoHint} />
          <TextField
            {...term("contribution")}
            path={[
              `${path}.progressive.contribution`,
              ...(prize.toGo ? [`${path}.progressive`] : []),
            ]}
            placeholder={w.contributionExample}
          />
          <WholeField {...term("riseEvery", "progressive.rise_every")} />
        </Group>
      </Fold>
      {props.onRemove && (
        <div class="row">
          <button type="button" onClick={props.onRemove}>
            {w.remove}
          </button>
        </div>
      )}
    </div>
  );
}

/** A game's prizes, of which one at a time is open to be changed. A fault opens its own. */
export function PrizeList(props: { games: Games; fault: Fault | undefined; firstOpen?: number }) {
  const w = words();
  const { game, change } = props.games;
  const { prizes } = game;
  const [open, setOpen] = useState(props.firstOpen);
  const presets = usePresets(game.format);
  const face = faceOf(game.format);
  const titles = prizeTitles(prizes);

  const faulty = prizes.findIndex((_, i) => props.fault?.concerns(`prizes[${i}]`));
  useEffect(() => {
    if (faulty >= 0) setOpen(faulty);
  }, [faulty]);

  const add = () => {
    setOpen(prizes.length);
    change({ prizes: [...prizes, { pattern: { name: "corners" }, amount: "10" }] });
  };
  const remove = (index: number) => {
    setOpen(undefined);
    change({ prizes: withoutPrize(prizes, index) });
  };
  const thumbnail = ({ shapes, atLeast }: Pattern) => (
    <Thumbnail shapes={shapes} atLeast={Number(atLeast)} face={face} />
  );
  return (
    <fieldset>
      <legend>{w.prizes}</legend>
      <ol class="prize-list">
        {prizes.map((prize, i) => (
          <li key={i}>
            <button
              type="button"
              class="prize-summary"
              aria-expanded={i === open}
              onClick={() => setOpen(i === open ? undefined : i)}
            >
              {thumbnail(spelt(prize.pattern, presets))}
              <span>{titles[i]}</span>
              <b>{prize.amount}</b>
            </button>
            {i === open && (
              <PrizeEditor
                {...{ prize, titles, face, presets }}
                index={i}
                onChange={(changes) => change({ prizes: prizes.with(i, { ...prize, ...changes }) })}
                onRemove={prizes.length > 1 ? () => remove(i) : undefined}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="row spread">
        <button type="button" onClick={add}>
          {w.addPrize}
        </button>
        {props.games.reset && (
          <button type="button" class="quiet" onClick={props.games.reset}>
            {w.backToExample}
          </button>
        )}
      </div>
    </fieldset>
  );
}
