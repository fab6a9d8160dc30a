import type { en } from './words.en';

export const zh: typeof en = {
  choose: '选一个电脑对手',
  place: (rung, count) => `电脑 · 第 ${rung} 关，共 ${count} 关`,
  plainLevels: '其他难度',
  plainNote: '这些难度不得星星。',
  forMore: {
    hint: '不用提示获胜，可得 3 颗星。',
    undo: '不提示、不悔棋获胜，可得 3 颗星。',
    autoplay: '不问电脑、不托管获胜，可得 3 颗星。',
  },
  unaided: '全靠你自己！',
  top: '你战胜了最强的对手！',
  next: (name) => `下一关：${name}`,
  afterDraw: '我们真是旗鼓相当！',
};
