import type { en } from './about-words.en';

export const zh: typeof en = {
  text: '可以和电脑玩，和远方的朋友玩，也可以和身边的人一起玩。没有广告，也没有跟踪器。',
  api: '开发者接口文档',
  feedback: '说说你的想法',
  message: '留言',
  contact: '联系方式（可不填）',
  send: '发送',
  thanks: '谢谢！你的留言已经收到。',
  another: '再写一条',
};
