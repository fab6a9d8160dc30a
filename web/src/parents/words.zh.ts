import type { en } from './words.en';

export const zh: typeof en = {
  pin: {
    label: '家长密码',
    new: '新的家长密码',
    again: '再输入一次',
    hint: '4 到 8 位数字，别让孩子知道。',
    toSignOut: '退出登录后，这台设备就不受儿童模式保护了，请找家长来。',
  },
  setup: {
    intro: '孩子只和电脑、你同意的好友、有邀请的人一起玩，陌生人找不到孩子。还可以限制每天玩多久。',
    open: '设置儿童模式',
    confirm: '开启',
    forUser: (name) => `对“${name}”生效，换了设备也一样。`,
    forNewGuest: '会给孩子新建一个游客账号。如果孩子已经有账号，请先登录。',
    signInFirst: '请先登录孩子的账号。',
    administrator: '这是管理员的账号，请给孩子另建一个账号。',
    byEmail: (email) => `忘了家长密码，可以通过 ${email} 重置。`,
    noEmail: '忘了家长密码，只能找管理员重置。想自己重置的话，请先到“我的账号”里验证你自己的邮箱。',
    noMail: '忘了家长密码，只能找管理员重置。',
  },
  minutes: {
    legend: '每天可以玩多久',
    none: '不限',
    some: (count) => `${count} 分钟`,
    note: '已经开始的一局总是可以玩完。',
    change: '修改每天的时间',
    save: '保存',
  },
  status: {
    on: (name) => `“${name}”已开启儿童模式。`,
    noLimit: '每天不限时间。',
    limit: (minutes) => `每天可以玩 ${minutes} 分钟。`,
    left: (time) => `今天还剩 ${time}。`,
    usedUp: '今天的时间已经用完了。',
  },
  end: {
    open: '关闭儿童模式',
    note: '关闭以后，这个账号又能遇到陌生人，每天也不再限时。',
    confirm: '确定关闭',
  },
  forgot: {
    title: '忘了家长密码？',
    byEmail: (email) => `我们可以给 ${email} 发一个链接，用来设置新的家长密码。`,
    send: '发送链接',
    sent: '链接已发出。没收到的话，看看垃圾邮件。',
    byAdministrator: '没有可以收信的已验证邮箱。管理员可以给你一个新的家长密码，请留下联系方式。',
    write: '给管理员留言',
  },
  reset: {
    title: '重置家长密码',
    save: '保存家长密码',
    done: '新的家长密码已保存，儿童模式仍然开着。',
    maybeDone: '刚才那次好像已经成功了，请用那时输入的家长密码。',
    expired: '这个链接已经过期，或者已经用过了。请在孩子的设备上重新获取。',
  },
};
