import type { en } from './words.en';

export const zh: typeof en = {
  card: {
    title: '登录卡',
    who: '谁来玩？',
    code: '卡上的登录码',
    hint: '也可以用相机扫一扫登录卡。',
    enter: '进去玩',
    wrong: '这个登录码不对。再看看卡片，或者问问老师。',
    replaced: (name) => `${name}的登录卡不能用了，请找老师要一张新的。`,
    edit: '从这台设备上移除同学',
    forget: '移除',
    forgetOne: (name) => `移除${name}`,
    forgetNote: '以后在这台设备上玩，要重新用登录卡。星星和对局都还在。',
  },
  replacesGuest: (name) => `游客“${name}”会退出登录，对局和星星都会丢失。`,
  replacesUser: (name) => `“${name}”会在这台设备上退出登录。`,
  keepGuest: '先注册，把它们留下',
  handOver: {
    title: '孩子的账号',
    intro:
      '老师把孩子的账号交给你管理。请给孩子设一个密码，再设一个只有你知道的家长密码。星星和对局都会保留，登录卡会失效。',
    currentPin: '现在登录的孩子的家长密码',
    take: '接管账号',
    done: '账号已经归你管理了。以后孩子用密码和下面的昵称登录，请记下来：',
    maybeDone: '可能已经成功了。请用纸条上的昵称和新密码试着登录。',
    expired: '这个链接用过了，或者过期了。请向老师要一个新的。',
  },
};
