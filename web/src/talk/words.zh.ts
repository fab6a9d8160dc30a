import type { en } from './words.en';

export const zh: typeof en = {
  say: '说句话',
  about: (name) => `关于${name}`,
  said: (name, text) => `${name}：${text}`,
  tooFast: '说得太快啦，歇一会儿再说吧。',
  muteAll: '屏蔽所有人的发言',
  mute: '屏蔽这位玩家的发言',
  muteNote: '在这台设备上不再显示。',
};
