import type { en } from './words.en';

export const zh: typeof en = {
  title: '解谜',
  missing: '没有这道题。',
  next: '下一题',
  daily: '每日一题',
  byGrade: '自己选难度',
  grades: ['入门', '简单', '中等', '困难', '大师'],
  solvedCount: (solved, total) => `已解出 ${solved}/${total} 题`,
  allSolved: '所有的题你都解出来了！',
  openRecord: '打开棋谱来研究',
  youAre: (side) => `你是${side}。`,
  flawless: '不失误',
  goals: {
    win: {
      title: (count) => `${count} 步取胜`,
      task: (left) => (left === 1 ? '这一步就要赢。' : `在 ${left} 步之内取胜。`),
      failure: '这样走，来不及取胜。',
    },
    winGame: {
      title: '找出赢法',
      task: '只有一种走法能赢，找找看！',
      failure: '这样走就赢不了了。',
    },
    defend: {
      title: '挡住进攻',
      task: '只有一步能守住。',
      failure: '这一步挡不住对方。',
    },
    gain: {
      title: (points) => `净赚 ${points} 分`,
      task: (points, count) => `用 ${count} 步，比对方多得 ${points} 分。`,
      failure: '这样走，赚不到那么多分。',
    },
  },
  right: '对了！',
  refuting: '不太对，看看会怎样……',
  solved: '解出来了！',
  hint: '教教我',
  skip: '换一题',
};
