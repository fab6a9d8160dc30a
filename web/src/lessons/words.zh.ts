import type { en } from './words.en';

export const zh: typeof en = {
  progress: (lesson, total) => `第 ${lesson} 课，共 ${total} 课`,
  next: '下一课',
  previous: '上一课',
  finish: '完成',
  showMe: '指给我看',
  readAloud: '读给我听',
  doneTitle: '你学会啦！',
  again: '再学一遍',
};
