/** Each game's ladder, and the names of its characters. `characters.ts` has the rest of their words. */

import { translated } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import { progress } from '../progress/progress.svelte';

/** Weakest first. */
// prettier-ignore
const NAMES = translated<Record<string, string[]>>({
  en: {
    'forest-ambush': ['Acorn', 'Sprout', 'Berry', 'Mushroom', 'Daisy', 'Pinecone', 'Pumpkin', 'Cactus', 'Bamboo', 'Maple', 'Spruce', 'Old Oak'],
    gomoku: ['Dewdrop', 'Cloud', 'Balloon', 'Kite', 'Umbrella', 'Snowflake', 'Rainbow', 'Lightning', 'Rocket', 'Moon', 'Saturn', 'Sun'],
    'dou-dizhu': ['Dumpling', 'Bun', 'Zongzi', 'Teapot', 'Lantern', 'Drum', 'Abacus'],
    'fantasy-kill': ['Candle', 'Potion', 'Scroll', 'Shield', 'Crystal', 'Hourglass', 'Wizard', 'Crown'],
  },
  zh: {
    'forest-ambush': ['小橡果', '小芽', '莓莓', '蘑菇', '雏菊', '松果', '南瓜', '仙人掌', '竹子', '枫叶', '云杉', '老橡树'],
    gomoku: ['小露珠', '云朵', '气球', '风筝', '雨伞', '雪花', '彩虹', '闪电', '火箭', '月亮', '土星', '太阳'],
    'dou-dizhu': ['饺子', '包子', '粽子', '茶壶', '灯笼', '大鼓', '算盘'],
    'fantasy-kill': ['小蜡烛', '药水', '卷轴', '盾牌', '水晶', '沙漏', '魔法师', '王冠'],
  },
});

/** A level's place on the ladder, from 1. `easy`, `normal` and `hard` have none. */
export function rungOf(level: string | null | undefined): number | undefined {
  const digits = /^rung(\d+)$/.exec(level ?? '')?.[1];
  return digits ? Number(digits) : undefined;
}

/** The levels that have a character, weakest first. */
export function ladderOf(game: string): string[] {
  return (lookUp(NAMES, game) ?? []).map((_, index) => `rung${index + 1}`);
}

export function characterName(game: string, level: string | null | undefined): string | undefined {
  return lookUp(NAMES, game)?.[(rungOf(level) ?? 0) - 1];
}

export function levelAbove(game: string, level: string): string | undefined {
  return ladderOf(game)[rungOf(level) ?? Infinity];
}

/** The rung above the highest that the player has beaten, or the top one. */
export function nextLevel(game: string): string | undefined {
  const ladder = ladderOf(game);
  const beaten = ladder.filter((level) => progress.stars(game, 'rung', level) > 0);
  return ladder[rungOf(beaten.at(-1)) ?? 0] ?? ladder.at(-1);
}
