type Refusal = (point: string) => string;

export const en = {
  sides: { black: 'Black', white: 'White' },
  options: {
    rule: {
      name: 'Rules',
      values: {
        freestyle: { name: 'Freestyle', note: 'Five or more in a row wins.' },
        standard: { name: 'Standard', note: 'Exactly five wins. Six or more does not.' },
        renju: { name: 'Renju', note: 'Black starts, so some points are forbidden to Black.' },
      },
    },
  },
  board: {
    name: 'Board',
    keys: 'Move with the arrow keys, and place a stone with Enter. Or type a point, such as H8.',
    numbers: 'Move numbers',
    empty: 'empty',
    forbidden: 'forbidden',
    stone: (side: string, number: number): string => `${side}, move ${number}`,
    last: 'last stone',
    winning: 'winning line',
  },
  entry: { label: 'Type a point, such as H8', placeholder: 'Type', place: 'Place' },
  hints: {
    pick: 'Pick a point.',
    avoid: 'Crosses are forbidden.',
    confirm: (point: string): string => `Place it on ${point}?`,
  },
  advice: (point: string): string => `Try ${point}, at the star.`,
  told: (name: string, point: string): string => `${name} played ${point}.`,
  refusals: {
    occupied: (point) => `${point} already has a stone.`,
    off_board: (point) => `${point} is off the board, which runs from A1 to O15.`,
    unreadable: () => 'Type a letter and a number, such as H8.',
    overline: (point) => `${point} is forbidden: it makes six or more in a row.`,
    double_four: (point) => `${point} is forbidden: it makes two fours.`,
    double_three: (point) => `${point} is forbidden: it makes two open threes.`,
  } as Record<string, Refusal>,
  endings: {
    line: (stones: number): string => `${stones === 5 ? 'Five' : stones} in a row.`,
    full: 'There is no point left to play.',
  },
  help: {
    goal: { title: 'Five in a row', text: 'Make five in a row: across, up or slanting.' },
    placing: {
      title: 'Take turns',
      text: 'Black starts. Tap a crossing to aim, and tap again to place. You can also click, or type H8.',
    },
    blocking: { title: 'Block in time', text: 'Stop a row of three while both its ends are open.' },
    freestyle: { title: 'Freestyle', text: 'Five or more in a row wins, so six wins too.' },
    standard: {
      title: 'Standard',
      text: 'Only exactly five wins, for both colours. After six or more, play goes on.',
    },
    renju: {
      title: 'Renju',
      text: 'Black needs exactly five, and may not play on a cross. The three shapes below make a cross, unless the stone also makes five. White plays freely.',
    },
    double_three: {
      title: 'Double three',
      text: 'One stone makes two open threes. A three is open if one more allowed stone makes it a four that can win at either end.',
    },
    double_four: {
      title: 'Double four',
      text: 'One stone makes two fours, even on one line. A four is one stone short of five.',
    },
    overline: { title: 'Overline', text: 'One stone makes six or more in a row.' },
    undo: {
      title: 'Undo',
      text: 'Undo goes back to before your last stone. The computer always agrees; a friend is asked first.',
    },
    end: {
      title: 'Other endings',
      text: 'You lose if you resign or your time runs out. It is a draw if both agree, or if no point is left to play.',
    },
  },
};
