export const en = {
  more: 'More clocks',
  kind: 'Clock',
  kinds: { turn: 'Each turn', bank: 'Whole game', days: 'By the day' },
  legends: { bank: 'Time for the whole game', days: 'Days for each move' },
  notes: {
    bank: 'Each player has this long for all their moves, and every move adds a little.',
    days: 'You have this long for each move, so you need not be here at the same time.',
  },
  daysTile: (count: number): string => `${count}\n${count === 1 ? 'day' : 'days'}`,
  bankTile: (time: string, increment: number): string => `${time}\n+${increment} s`,
};
