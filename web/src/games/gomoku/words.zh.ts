import type { en } from './words.en';

export const zh: typeof en = {
  sides: { black: '黑方', white: '白方' },
  options: {
    rule: {
      name: '规则',
      values: {
        freestyle: { name: '无禁手', note: '连成五子或更多就赢。' },
        standard: { name: '标准', note: '正好五子才算赢，长连不算。' },
        renju: { name: '有禁手', note: '连珠规则：黑方不能下三三、四四和长连。' },
      },
    },
    opening: {
      name: '开局',
      values: {
        none: { name: '常规', note: '黑方先下。' },
        swap2: { name: '交换开局', note: '更公平的 Swap2：一人先摆三子，另一人选黑白。' },
      },
    },
  },
  swap2: {
    players: ['玩家一', '玩家二'],
    seat: '你当哪一位？（玩家一先摆子）',
    stones: { black: '黑子', white: '白子' },
    place: (stone, number, count) => `摆一颗${stone}（${number}/${count}）。`,
    choose: '选黑还是选白？',
    choices: {
      'take:black': { name: '执黑', advice: '试试执黑。' },
      'take:white': { name: '执白', advice: '试试执白。' },
      add: { name: '再摆两子', advice: '试试再摆两子。' },
    },
    steps: {
      place: {
        acting: (other) => `摆完由${other}选黑白，所以别让哪一边占便宜。`,
        waiting: '对方先摆三颗棋子，然后由你选黑白。',
        watching: (other) => `先摆三颗棋子，然后由${other}选黑白。`,
      },
      choose: {
        acting: (other) => `下一手是白方。拿不准，就再摆两子，让${other}来选。`,
        waiting: '对方可以选黑白，也可以再摆两子，让你来选。',
        watching: (other) => `可以选黑白，也可以再摆两子，让${other}来选。`,
      },
      add: {
        acting: (other) => `摆完由${other}选黑白，所以别让哪一边占便宜。`,
        waiting: '对方要再摆两子，然后由你选黑白。',
        watching: (other) => `再摆两子，然后由${other}选黑白。`,
      },
      chooseLast: {
        acting: (other) => `${other}又摆了两子。下一手是白方。`,
        waiting: '对方选一种颜色，另一种就是你的。',
        watching: (other) => `选一种颜色，另一种归${other}。`,
      },
    },
    placed: (name, stone, point) => `${name}在 ${point} 摆了一颗${stone}。`,
    adds: (name) => `${name}选择再摆两子。`,
    took: (name, side) => `${name}选了${side}。`,
    is: (name, side) => `${name}是${side}。`,
    youAre: (side) => `你是${side}。`,
    whiteNext: '下一手是白方。',
  },
  board: {
    name: '棋盘',
    keys: '用方向键移动，按回车键落子。也可以直接输入坐标，比如 H8。',
    numbers: '显示手数',
    empty: '空位',
    forbidden: '禁手',
    stone: (side, number) => `${side}第 ${number} 手`,
    last: '最后一手',
    winning: '获胜连线',
  },
  entry: { label: '输入坐标，比如 H8', placeholder: '坐标', place: '落子' },
  hints: {
    pick: '选一个点。',
    avoid: '红叉是禁手。',
    confirm: (point) => `下在 ${point} 吗？`,
  },
  advice: (point) => `试试星星那里：${point}。`,
  told: (name, point) => `${name}下在 ${point}。`,
  refusals: {
    occupied: (point) => `${point} 已经有棋子了。`,
    off_board: (point) => `${point} 在棋盘外面，坐标是从 A1 到 O15。`,
    unreadable: () => '请输入字母加数字，比如 H8。',
    overline: (point) => `${point} 是长连禁手，黑方不能下。`,
    double_four: (point) => `${point} 是四四禁手，黑方不能下。`,
    double_three: (point) => `${point} 是三三禁手，黑方不能下。`,
    must_place: () => '现在不用选，请落子。',
    must_choose: () => '请先用下面的按钮选黑白。',
  },
  endings: {
    line: (stones) => (stones === 5 ? '五子连珠。' : `${stones} 子长连。`),
    full: '棋盘上没有地方可下了。',
  },
  help: {
    goal: { title: '连成五子', text: '横、竖、斜都可以，先连成五子就赢。' },
    placing: {
      title: '轮流落子',
      text: '黑先白后。点一下交叉点来瞄准，再点一下落子。也可以用鼠标单击，或输入 H8。',
    },
    blocking: { title: '及时挡住', text: '三个子两头都空着时，就要挡了。' },
    freestyle: { title: '无禁手', text: '连成五子就赢，六子以上的长连也算赢。' },
    standard: { title: '标准', text: '双方都要正好连成五子才算赢。长连不算，对局继续。' },
    renju: {
      title: '有禁手（连珠）',
      text: '黑方必须正好连成五子，而且不能下在红叉上。下面三种棋形是禁手，除非这一子同时成五。白方没有限制。',
    },
    double_three: {
      title: '三三禁手',
      text: '一子同时形成两个活三。活三是再下一子（不能是禁手）就能成为活四的三，活四的两头都能成五。',
    },
    double_four: {
      title: '四四禁手',
      text: '一子同时形成两个四，在同一条线上也算。四就是再下一子便能成五。',
    },
    overline: { title: '长连禁手', text: '一子连成六子或更多。' },
    swap2: {
      title: '交换开局（Swap2）',
      text: '先下的一方很占便宜。所以交换开局让玩家一先摆三子：黑、白、黑，再由玩家二选执黑还是执白。下一手总是白方。',
    },
    adding: {
      title: '也可以再摆两子',
      text: '玩家二也可以不选，再摆一白一黑两颗子，改由玩家一来选。下一手还是白方。',
    },
    undo: {
      title: '悔棋',
      text: '悔棋会退回到你上一次落子或选择之前。电脑总是同意；和朋友下，要对方同意才行。',
    },
    end: { title: '其他结局', text: '认输或超时判负。双方同意和棋，或者无处可下，就是平局。' },
  },
};
