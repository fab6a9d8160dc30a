type Refusal = (target: string, mover: string) => string;

export const en = {
  animals: {
    1: 'hunter',
    2: 'elephant',
    3: 'lion',
    4: 'tiger',
    5: 'leopard',
    6: 'wolf',
    7: 'dog',
    8: 'fox',
    9: 'rat',
    10: 'bomb',
  },
  piece: 'piece',
  colours: { red: 'red', black: 'black' },
  sides: { red: 'Red', black: 'Black' },
  fullName: (colour: string, animal: string, rank: number): string => `${colour} ${animal} ${rank}`,
  options: {
    rules: {
      name: 'Rules',
      values: {
        classic: { name: 'Classic', note: 'A camp always keeps a piece safe.' },
        dusk: { name: 'Dusk', note: 'After the last bush opens, camps are no longer safe.' },
      },
    },
  },
  board: {
    name: 'Board',
    keys: 'Move with the arrow keys. Enter flips a bush, picks a piece or puts it down.',
    bush: 'bush',
    empty: 'empty',
    camp: 'camp',
    step: 'move here',
    attack: 'attack',
    pass: 'Skip my turn',
    captured: (names: string): string => `Captured: ${names}`,
    noneCaptured: 'No piece captured yet',
  },
  dusk: { title: 'Dusk falls!', note: 'The camps are no longer safe.' },
  hints: {
    flip: 'Tap a bush.',
    flipOrMove: 'Tap a bush or move a piece.',
    move: 'Move a piece.',
    dusk: 'Careful: camps are not safe now.',
    pass: 'None of your pieces can move.',
    quiet: (turns: number): string => `${turns} turns with no flip or attack. At 40 it is a draw.`,
  },
  advice: {
    flip: 'Try turning this one over.',
    step: (mover: string): string => `Try moving the ${mover} to the star.`,
    camp: (mover: string): string => `Try moving the ${mover} into the camp.`,
    attack: (mover: string, target: string): string =>
      `Try attacking the ${target} with your ${mover}.`,
    route: (from: string, to: string): string => `From ${from} to ${to}.`,
  },
  told: {
    pass: (name: string): string => `${name} passed.`,
    flip: (name: string, point: string, piece: string): string =>
      `${name} flipped ${point}: ${piece}.`,
    step: (name: string, piece: string, from: string, to: string): string =>
      `${name} moved ${piece} from ${from} to ${to}.`,
    attack: (name: string, from: string, to: string, gone: string): string =>
      `${name} attacked ${to} from ${from}. Captured: ${gone}.`,
  },
  refusals: {
    not_face_down: () => 'There is no bush there to open.',
    no_piece: () => 'Pick one of your pieces first.',
    face_down: () => 'A bush cannot move. Tap it to open it.',
    not_yours: (_, mover) => `That ${mover} belongs to the other side.`,
    not_adjacent: (_, mover) => `The ${mover} moves one step along a path.`,
    target_face_down: () => 'You cannot attack a bush. Tap it again to open it.',
    own_piece: (target) => `Your own ${target} is there.`,
    in_camp: (target) => `The ${target} is safe in a camp.`,
    too_strong: (target, mover) => `The ${target} is too strong for the ${mover}.`,
    must_move: () => 'You can still move, so you cannot skip.',
  } as Record<string, Refusal>,
  endings: {
    wipedOut: (side: string): string => `${side} has no pieces left.`,
    bothGone: 'The last two pieces went together.',
    quiet: 'Forty turns passed with no flip or attack.',
  },
  chart: {
    title: 'Who eats whom',
    text: 'The smaller the number, the stronger. Tap a piece to see what it eats.',
    worth: (points: number): string => `Worth ${points} points`,
    eats: 'Eats',
    both: 'Both go',
    cannot: 'Cannot attack',
  },
  help: {
    goal: {
      title: 'The goal',
      text: 'Capture all ten of the other side’s pieces. On each turn, flip, step or attack.',
    },
    flip: { title: 'Flip', text: 'Tap any bush. The piece inside may be yours, or not!' },
    step: {
      title: 'Step',
      text: 'Move your piece one step along a path. Tap it and then the spot, or drag it.',
    },
    capture: {
      title: 'Attack',
      text: 'Step onto an enemy with a bigger number to eat it and win its points.',
    },
    equal: { title: 'Same number', text: 'When two of the same kind meet, both go.' },
    rat: {
      title: 'Rat and elephant',
      text: 'The little rat can eat the elephant. The elephant can eat the rat too, so be first!',
    },
    bomb: {
      title: 'The bomb',
      text: 'The bomb can attack anything, and anything can attack it. Both go.',
    },
    camp: { title: 'Camps', text: 'Nobody can attack a piece in a camp, but it can attack out.' },
    dusk: {
      title: 'Dusk rules',
      text: 'If you choose Dusk, the camps stop protecting once the last bush has opened.',
    },
    end: {
      title: 'Draws and the clock',
      text: 'It is a draw if you both agree, if the last pieces go together, or after 40 turns with no flip or attack. When your clock runs out you miss the turn; the third time, you lose.',
    },
  },
  tutorial: {
    follow: 'Follow the hand this time!',
    done: 'Now you know every trick in the forest.',
    lessons: {
      flip: {
        task: 'Animals hide in the bushes. Tap this one to see who is there!',
        done: 'A lion! The round red pieces are yours.',
      },
      step: {
        task: 'Tap your lion, then the spot above it. You can drag it, too.',
        done: 'Well done! Every piece moves one step along a path.',
      },
      capture: {
        task: 'A small number eats a bigger one. Eat the fox (8) with your lion (3)!',
        done: 'Yum! Every piece you capture gives you points.',
      },
      too_strong: {
        task: 'Can your fox (8) eat the tiger (4)? Try it!',
        done: 'A bigger number cannot eat a smaller one.',
      },
      equal: {
        task: 'Two wolves, both number 6. Attack and see what happens.',
        done: 'With the same number, both go.',
      },
      rat: {
        task: 'The rat has a secret. Attack the elephant!',
        done: 'The rat beats the elephant! But the elephant can eat the rat, too.',
      },
      bomb: {
        task: 'The bomb can attack anyone. Send it at the hunter!',
        done: 'Boom! The bomb goes too, and so does anyone who attacks it.',
      },
      camp_enter: {
        task: 'Your fox is in danger! Run into the camp.',
        done: 'Safe! Nobody can attack a piece in a camp.',
      },
      camp_safe: {
        task: 'Now the other fox is in a camp. Try to eat it.',
        done: 'Not even a lion can get in.',
      },
      camp_attack: {
        task: 'From a camp you can still jump out. Ambush the dog!',
        done: 'That is an ambush!',
      },
      win: {
        task: 'Only one black piece is left. Catch it with your dog!',
        done: 'You win! Capture every piece, and the forest is yours.',
      },
    },
  },
};
