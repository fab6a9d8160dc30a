import type { en } from './clock-words.en';

export const zh: typeof en = {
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
