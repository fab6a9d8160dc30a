import type { en } from './fair-deal-words.en';

export const zh: typeof en = {
  title: '公平发牌',
  note: '这一局的运气全部来自一个保密的种子，它的指纹从开局就公开，所以赛后谁都能核对它没有被换过。',
  hash: '指纹（SHA-256）',
  seed: '种子',
  secret: '对局结束后公开。',
};
