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
    opening: {
      name: 'Opening',
      values: {
        none: { name: 'Usual', note: 'Black places the first stone.' },
        swap2: {
          name: 'Swap2',
          note: 'Fairer: one player places three stones, and the other picks a colour.',
        },
      },
    },
  },
  swap2: {
    players: ['Player 1', 'Player 2'],
    seat: 'Your seat (Player 1 starts)',
    stones: { black: 'a black stone', white: 'a white stone' },
    place: (stone: string, number: number, count: number): string =>
      `Place ${stone} (${number} of ${count}).`,
    choose: 'Pick a colour.',
    choices: {
      'take:black': { name: 'Take Black', advice: 'Try taking Black.' },
      'take:white': { name: 'Take White', advice: 'Try taking White.' },
      add: { name: 'Add two', advice: 'Try adding two stones.' },
    },
    /** Each follows a line that says whose turn it is. `other` is the player who is not to act. */
    steps: {
      place: {
        acting: (other: string): string => `${other} then picks a colour, so keep it even.`,
        waiting: 'They place three stones. Then you pick a colour.',
        watching: (other: string): string =>
          `They place three stones. Then ${other} picks a colour.`,
      },
      choose: {
        acting: (other: string): string =>
          `White moves next. Not sure? Add two stones, and ${other} picks instead.`,
        waiting: 'They pick a colour, or add two stones and let you pick.',
        watching: (other: string): string =>
          `They pick a colour, or add two stones and let ${other} pick.`,
      },
      add: {
        acting: (other: string): string => `${other} then picks a colour, so keep it even.`,
        waiting: 'They are adding two stones. Then you pick a colour.',
        watching: (other: string): string =>
          `They are adding two stones. Then ${other} picks a colour.`,
      },
      chooseLast: {
        acting: (other: string): string => `${other} added two stones. White moves next.`,
        waiting: 'They pick a colour, and you get the other.',
        watching: (other: string): string => `They pick a colour, and ${other} gets the other.`,
      },
    },
    placed: (name: string, stone: string, point: string): string =>
      `${name} placed ${stone} on ${point}.`,
    adds: (name: string): string => `${name} chose to add two stones.`,
    took: (name: string, side: string): string => `${name} took ${side}.`,
    is: (name: string, side: string): string => `${name} is ${side}.`,
    youAre: (side: string): string => `You are ${side}.`,
    whiteNext: 'White moves next.',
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
    must_place: () => 'There is nothing to pick now. Place a stone.',
    must_choose: () => 'Pick a colour first, with the buttons.',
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
    swap2: {
      title: 'Swap2, a fair start',
      text: 'Going first is a big help. So in Swap2, Player 1 places three stones: black, white, black. Player 2 then picks a colour, and White moves next.',
    },
    adding: {
      title: 'Or add two',
      text: 'Player 2 may add a white and a black stone instead. Then Player 1 picks a colour, and White moves next.',
    },
    undo: {
      title: 'Undo',
      text: 'Undo goes back to before your last stone or choice. The computer always agrees; a friend is asked first.',
    },
    end: {
      title: 'Other endings',
      text: 'You lose if you resign or your time runs out. It is a draw if both agree, or if no point is left to play.',
    },
  },
};
