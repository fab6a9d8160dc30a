import type { en } from './words.en';

export const zh: typeof en = {
  empty: '还没有消息。好友的邀约、好友请求和慢棋的动态都会出现在这里。',
  fresh: '新',
  kinds: {
    challenge_accepted: (name) => `${name}接受了你的邀约`,
    challenge_declined: (name) => `${name}这次不能来玩`,
    game_ready: () => '你的对局准备好啦！',
    your_turn: () => '轮到你啦！',
    time_low: () => '你的时间快用完了',
    result: () => '你的对局结束了',
  },
  push: {
    open: '这台设备的通知提醒',
    intro: '有人约你、加你为好友，或者慢棋轮到你时，就算应用关着，这台设备也能提醒你。',
    isOn: '通知已开启。',
    turnOn: '开启通知',
    turnOff: '关闭通知',
    save: '保存',
    quiet: '免打扰时段',
    quietNote: '这段时间里不会给这台设备发通知。',
    from: '从',
    until: '到',
    askParent: '儿童模式下，要家长同意才能开启通知。',
    inboxKeeps: '所有消息仍然可以在“消息”里看到。',
    registerFirst: '请先注册，这样才能在那里登录，好友也不会丢。',
    obstacles: {
      insecure: '通知需要加密的网址，本站现在的网址不支持。',
      install:
        '苹果手机和平板需要 16.4 或更新的系统，并且先安装应用：在自带的浏览器里点“分享”，再点“添加到主屏幕”。从主屏幕打开应用后，再回到这一页。',
      unsupported: '这个浏览器不能显示通知。可以换用较新的浏览器，苹果手机需要 16.4 或更新的系统。',
      blocked: '本站的通知被禁止了。请在浏览器或手机的设置里允许通知。',
    },
    problems: {
      not_allowed: '浏览器没有得到你的许可。请再试一次，并选择“允许”。',
      unreachable: '浏览器连不上它的通知服务。有些服务（比如谷歌浏览器的）在中国大陆无法使用。',
      unknown_service: '本站不能向这个浏览器的通知服务发送消息。',
    },
  },
};
