// The named bets, for both baccarat screens.

import type { BaccaratBet } from "#api/baccarat";
import { inBothLanguages } from "#frame/state/language";
import { useListedPresets } from "#frame/state/presets";

/** The server's presets, those on totals and pairs first. There are none until it answers. */
export function usePresets(): BaccaratBet[] {
  const listed = useListedPresets();
  return listed ? [...listed.baccaratBets, ...listed.baccaratCardBets] : [];
}

const CHINESE = new Map(
  Object.entries({
    banker: "庄",
    player: "闲",
    tie: "和",
    "banker-no-commission": "免佣庄",
    "banker-ez": "EZ 庄",
    "player-pair": "闲对",
    "banker-pair": "庄对",
    "either-pair": "任意对子",
    "perfect-pair": "完美对子",
    big: "大",
    small: "小",
    "dragon-7": "龙七",
    "panda-8": "熊猫八",
    "lucky-6": "幸运六",
    "super-6": "超级六",
    "big-tiger": "大老虎",
    "small-tiger": "小老虎",
    "dragon-bonus-player": "闲龙宝",
    "dragon-bonus-banker": "庄龙宝",
    "tiger-pair": "老虎对子",
    "lucky-7": "幸运七",
    "super-lucky-7": "超级幸运七",
    ...Object.fromEntries(
      Array.from({ length: 10 }, (_, total) => [`tie-${total}`, `${total} 点和`]),
    ),
  }),
);

function inEnglish(preset: string): string {
  const name = preset.replace(/^tie-/, "tie on ").replace("-ez", " EZ").replaceAll("-", " ");
  return name.charAt(0).toUpperCase() + name.slice(1);
}

const names = inBothLanguages(inEnglish, (preset) => CHINESE.get(preset) ?? inEnglish(preset));

/** A preset's name as the felt writes it. */
export const presetTitle = (preset: string) => names()(preset);
