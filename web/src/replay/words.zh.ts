import type { en } from './words.en';

export const zh: typeof en = {
  start: '对局开始。',
  outage: (time) => `之后服务器中断了 ${time}，这段时间已经补回。`,
  steps: { first: '回到开头', previous: '上一步', next: '下一步', last: '跳到结尾' },
  play: '自动播放',
  position: '步数',
  positionOf: (at, last) => `第 ${at} 步，共 ${last} 步`,
  reveal: '显示暗棋和手牌',
  study: '研究',
  saveAs: (format) => `存为 ${format} 棋谱`,
  share: {
    title: '分享这一局',
    link: '这一步的链接',
    download: '下载对局文件',
    verify: '想核对每一步和发牌，可以运行：',
  },
  review: {
    working: (done, total) => `正在分析每一步：${done}/${total}`,
    failed: '这次复盘没能完成。',
    nothing: '没有可以复盘的步子。',
    flawless: '电脑也没找到更好的走法，真棒！',
    chart: (first, last, lowest, highest) =>
      `胜率从 ${first} 到 ${last}，最低 ${lowest}，最高 ${highest}。`,
    chances: '胜率',
    worst: '值得再想想的几步',
    retry: (count) => `重走这 ${count} 步失误`,
    all: '每一步',
    whose: '看哪一方？',
    move: (number) => `第 ${number} 步`,
    chance: (chance) => `胜率 ${chance}。`,
    better: (chance, best) => `更好的走法（胜率 ${chance} → ${best}）：`,
    grades: {
      forced: '唯一选择',
      best: '最佳',
      good: '不错',
      inaccuracy: '小失误',
      mistake: '失误',
      blunder: '大失误',
    },
  },
};
