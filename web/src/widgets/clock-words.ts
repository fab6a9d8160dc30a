import { translated } from '../i18n/index.svelte';

const en = {
  more: 'More clocks',
  kind: 'Clock',
  kinds: { turn: 'Each turn', bank: 'Whole game', days: 'By the day' },
  legends: { bank: 'Time for the whole game', days: 'Days for each move' },
  notes: {
    bank: 'Each player has this long for all their moves, and every move adds a little.',
    days: 'You have this long for each move, so you need not be here at the same time.',
  },
  daysTile: (count: number): string => `${count}\n${count === 1 ? 'day' : 'days'}`,
  bankTile: (time: string, increment: number): string => `${time}\n+${increment} s`,
};

const zh: typeof en = {
  more: '更多计时方式',
  kind: '计时方式',
  kinds: { turn: '每步限时', bank: '整局限时', days: '按天慢棋' },
  legends: { bank: '整局的时间', days: '每步的天数' },
  notes: {
    bank: '每人整局共有这么多时间，每走一步加几秒。',
    days: '每一步都有这么多天，不用同时在线。',
  },
  daysTile: (count) => `${count} 天`,
  bankTile: (time, increment) => `${time.replace(' 分钟', ' 分')}\n+${increment} 秒`,
};

export const words = translated({ en, zh });
