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
    undo: {
      title: '悔棋',
      text: '悔棋会退回到你上一手之前。电脑总是同意；和朋友下，要对方同意才行。',
    },
    end: { title: '其他结局', text: '认输或超时判负。双方同意和棋，或者无处可下，就是平局。' },
  },
};
