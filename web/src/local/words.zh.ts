import type { en } from './words.en';

export const zh: typeof en = {
  me: '我',
  mark: '离线',
  about: '这一局在本机进行，联网后会记入你的战绩。它不影响等级分，也不会输赢卡牌。',
  noTrades: '离线对局不会输赢卡牌。',
  onlyHere: '这一局是在本机玩的，链接只能在本机打开。',
  instead: {
    button: '离线玩',
    title: '离线新开一局？',
    waits: '这一局会等着你。联网后，在首页就能找到它。',
    goesOn: '这一局还会继续，计时也不会停。联网后，在首页就能找到它。',
    start: '新开一局',
    stay: '再等等',
  },
  onServer: '这一局需要联网。网络恢复之前，可以先新开一局。',
  claim: {
    title: '这些是你的对局吗？',
    note: (count) => `没有登录的时候，本机玩过 ${count} 局。`,
    stars: (count) => `没有登录的时候，本机得到了 ${count} 颗星。`,
    yes: '记入我的战绩',
    no: '不是我的',
  },
  refused: {
    title: '没能记入战绩',
    note: '服务器没有收下这些对局，它们还保存在本机。',
    again: '重新发送',
  },
  readiness: {
    title: '离线玩',
    note: '没有网络，也能和电脑玩，或者双人同屏。',
    ready: '已就绪',
    notYet: '还没好',
    easyOnly: '目前只有简单的电脑',
    download: '下载',
    insecure: '只有从加密的网址打开，才能把应用存下来离线玩。',
    unsupported: '这个浏览器不能离线对局。',
  },
};
