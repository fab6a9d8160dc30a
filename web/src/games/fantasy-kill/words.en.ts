export const en = {
  sides: ['Blue', 'Red'],
  edges: {
    top: 'Top',
    right: 'Right',
    bottom: 'Bottom',
    left: 'Left',
  },
  walls: {
    top: 'Top wall',
    right: 'Right wall',
    bottom: 'Bottom wall',
    left: 'Left wall',
  },
  elements: {
    wood: 'Wood',
    fire: 'Fire',
    earth: 'Earth',
    metal: 'Metal',
    water: 'Water',
    none: 'None',
  },
  captureLabels: {
    basic: 'Capture!',
    same: 'Same!',
    plus: 'Plus!',
    chain: 'Chain!',
    wall: 'Wall!',
  },
  why: {
    basic: 'The higher edge wins.',
    same: 'Two edges match.',
    plus: 'Two sums are equal.',
    chain: 'A taken card attacks.',
    wall: 'A wall is worth a point.',
  },
  table: {
    grid: 'Grid',
    empty: 'empty',
    free: 'free',
    hidden: 'Hidden card',
    rules: 'Rules in play',
    lastCapture: 'Last capture',
    howToCapture: 'The higher number takes the card beside it. A\u00a0is\u00a010.',
    suddenDeath: 'Sudden death!',
    arrives: (card: string): string => `Here comes ${card}!`,
    nextRound: 'A draw! Play on with the cards of your colour.',
    handOf: (name: string): string => `Hand of ${name}`,
    elementCell: (element: string): string => `${element} cell`,
    round: (round: number, last: number): string => `Round ${round} of ${last}`,
  },
  hints: {
    card: 'Drag a card to the grid, or tap it.',
    cell: 'Now tap an empty cell.',
    cardFirst: 'Choose one of your cards first.',
    prize: 'Choose a card to keep.',
    advice: 'Try the raised card where the hand points.',
    prizeAdvice: 'The raised card is a good prize.',
    nthCard: (count: number): string => `Card ${count}`,
  },
  told: {
    places: (name: string, card: string, cell: string): string =>
      `${name} places ${card} on ${cell}.`,
    takes: (rule: string, what: string): string => `${rule} ${what} is taken.`,
    picks: (name: string, card: string): string => `${name} takes ${card} as the prize.`,
  },
  prize: {
    list: 'Prizes',
    isNew: 'New',
    yours: 'You won! Pick your prize.',
    theirs: (name: string): string => `${name} won, and is picking a prize.`,
    take: (card: string): string => `Take ${card}`,
  },
  refusals: {
    no_such_cell: 'That is not a cell of the grid.',
    no_such_card: 'That card is not in your hand.',
    occupied: 'That cell is taken. Choose an empty one.',
    pick_prize: 'Pick your prize first.',
    no_prize: 'There is no prize to pick now.',
    game_over: 'This game is over.',
  },
  result: {
    ahead: 'The higher score wins.',
    level: 'The scores are level.',
    rematch: 'Stake again',
    prizeByClock: 'The time to pick a prize ran out, so the first card was taken.',
    won: 'You take',
    lost: 'Your opponent takes',
    wonBy: (name: string): string => `${name} takes`,
    copied: (cards: string): string => `Starter cards are safe, so you keep yours: ${cards}.`,
    noTrade: 'No cards changed hands.',
    tip: 'Play Collector to win cards',
  },
  stakes: {
    title: 'Cards are at stake',
    deck: 'Your five',
    deckOf: (name: string): string => `Staked by ${name}`,
    safe: 'You can lose nothing: starter cards are always safe.',
    atRisk: (cards: string): string => `You could lose: ${cards}. Starter cards are safe.`,
    anyCard:
      'Your five are drawn from your whole collection, so you could lose any card but a starter.',
    drawn: 'Your five are drawn from your whole collection.',
    busy: (cards: string): string => `At stake in another game: ${cards}.`,
    change: 'Change my deck',
    resigning: {
      one: 'The winner will take one of your five cards. Starter cards are safe.',
      direct: 'The winner will take all five of your cards. Starter cards are safe.',
      all: 'The winner will take all five of your cards. Starter cards are safe.',
    },
  },
  presets: {
    classic: {
      name: 'Classic',
      note: 'Just for fun: no cards change hands. Choose Collector to win cards.',
    },
    collector: { name: 'Collector', note: 'Win, and take a card for your album!' },
    tricks: { name: 'Tricks', note: 'Same and Plus let weak cards take strong ones.' },
    elements: { name: 'Five Elements', note: 'Cells make cards stronger or weaker.' },
    fortress: { name: 'Fortress', note: 'Take the walls too, and use them for Same.' },
    stakes: {
      name: 'High stakes',
      note: 'Hidden hands and sudden death, and you keep what you capture.',
    },
    custom: { name: 'Custom', note: 'Set every rule yourself.' },
  },
  options: {
    trade: {
      name: 'Winning cards',
      values: {
        none: { name: 'None', note: 'No cards change hands.' },
        one: { name: 'Win one', note: 'The winner picks one of the loser’s five cards.' },
        direct: {
          name: 'Keep captures',
          note: 'Each keeps the cards that end in their colour, even in a draw. Resigning or losing on time costs all five.',
        },
        all: { name: 'Win all', note: 'The winner takes all five of the loser’s cards.' },
      },
    },
    chain: {
      name: 'Chains',
      values: {
        all: { name: 'Chains', note: 'Every taken card attacks its own neighbours in turn.' },
        special: { name: 'Trick chains', note: 'Only cards taken by Same or Plus start a chain.' },
        off: { name: 'No chains', note: 'Taken cards do not attack.' },
      },
    },
    elements: {
      name: 'Elements',
      values: {
        off: { name: 'Off', note: 'Elements make no difference.' },
        match: {
          name: 'Elements',
          note: 'On an element’s cell, a card of that element gets +1, and any other −1.',
        },
        cycle: {
          name: 'Element circles',
          note: 'A card gets +1 on its own element, +2 on one that feeds it, −2 on one that overcomes it, and −1 on any other.',
        },
      },
    },
    same: {
      name: 'Same',
      values: {
        true: {
          name: 'Same',
          note: 'If two or more edges equal the edges they face, those cards are taken.',
        },
      },
    },
    same_wall: {
      name: 'Same wall',
      values: {
        true: {
          name: 'Same wall',
          note: 'For Same, the border counts as an A, or as its wall’s number. Needs Same.',
        },
      },
    },
    plus: {
      name: 'Plus',
      values: {
        true: {
          name: 'Plus',
          note: 'If two or more edges make the same sum with the edges they face, those cards are taken.',
        },
      },
    },
    walls: {
      name: 'Walls',
      values: {
        true: {
          name: 'Walls',
          note: 'Place a higher edge against a wall to take it, for a point. Not with sudden death.',
        },
      },
    },
    open: {
      name: 'Open hands',
      values: {
        true: { name: 'Open hands', note: 'Everyone sees both hands.' },
        false: { name: 'Hidden hands', note: 'Only you see your hand.' },
      },
    },
    random: {
      name: 'Random cards',
      values: {
        true: {
          name: 'Random cards',
          note: 'Five cards are drawn from your collection, in place of your deck.',
        },
      },
    },
    sudden_death: {
      name: 'Sudden death',
      values: {
        true: {
          name: 'Sudden death',
          note: 'After a draw, play again with the cards of your colour, for up to five rounds. Not with walls.',
        },
      },
    },
  },
  album: {
    open: 'Album',
    progress: (count: number, total: number): string => `${count} of ${total} cards`,
    search: 'Search by name',
    order: 'Sort by',
    orders: {
      album: 'Album',
      strength: 'Strength',
      tier: 'Stars',
      element: 'Element',
      name: 'Name',
    },
    filters: 'Filters',
    show: 'Show',
    all: 'All',
    owned: 'Owned',
    missing: 'Missing',
    any: 'Any',
    element: 'Element',
    tier: 'Tier',
    edge: 'Edge',
    anyEdge: 'Any edge',
    from: 'From',
    to: 'To',
    found: (count: number): string => `Cards found: ${count}`,
    starter: 'Starter',
    copies: (count: number): string => `Copies: ${count}`,
    staked: (count: number): string => `At stake: ${count}`,
    howToWin: 'Win cards',
  },
  deck: {
    slots: 'Deck',
    collection: 'My cards',
    how: 'Tap a card to put it in or take it out.',
    full: 'The deck is full. Tap one of its cards to take it out first.',
    missing: (count: number): string =>
      `Add ${count} more ${count === 1 ? 'card' : 'cards'}. Until then, you play with your old deck.`,
    save: 'Save deck',
    saved: 'Saved',
    spare: (count: number): string => `Left: ${count}`,
    signIn: 'Sign in or play as a guest to build a deck.',
  },
  help: {
    goal: {
      title: 'The goal',
      text: 'Take turns to fill the grid. The colour with more cards wins, counting the one left in hand.',
    },
    basic: {
      title: 'Capturing',
      text: 'Your card takes each enemy card beside it whose facing edge is lower. A is 10.',
    },
    cards: {
      title: 'Winning cards',
      text: 'Choose Collector in a new game. Starter cards are never lost, and the levels Normal and Hard bring rarer cards.',
    },
    feeds: 'Feeds: +2',
    overcomes: 'Overcomes: −2',
    printed: 'Same and Plus use the printed numbers, and your own cards count toward the two.',
  },
};
