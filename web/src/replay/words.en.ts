export const en = {
  start: 'The game begins.',
  outage: (time: string): string =>
    `Then the server was away for ${time}, and gave that time back.`,
  steps: { first: 'First move', previous: 'Previous move', next: 'Next move', last: 'Last move' },
  play: 'Play through',
  position: 'Move',
  positionOf: (at: number, last: number): string => `${at} of ${last}`,
  reveal: 'Show what was hidden',
  study: 'Study',
  saveAs: (format: string): string => `Save as ${format}`,
  share: {
    title: 'Share this game',
    link: 'Link to this move',
    download: 'Download the game’s file',
    verify: 'To check every move and the deal, run:',
  },
  review: {
    working: (done: number, total: number): string => `Looking at the moves: ${done} of ${total}`,
    failed: 'The review could not be finished.',
    nothing: 'There are no moves to review.',
    flawless: 'The computer found no better move. Well played!',
    chart: (first: string, last: string, lowest: string, highest: string): string =>
      `The winning chances went from ${first} to ${last}. The lowest was ${lowest}, and the highest ${highest}.`,
    chances: 'Winning chances',
    worst: 'Moves to learn from',
    retry: (count: number): string =>
      count === 1 ? 'Retry my mistake' : `Retry my ${count} mistakes`,
    all: 'Every move',
    whose: 'Whose moves?',
    move: (number: number): string => `Move ${number}`,
    chance: (chance: string): string => `Winning chances: ${chance}.`,
    better: (chance: string, best: string): string => `Better (${best}, not ${chance}):`,
    grades: {
      forced: 'Only move',
      best: 'Best move',
      good: 'Good move',
      inaccuracy: 'Small slip',
      mistake: 'Mistake',
      blunder: 'Big mistake',
    },
  },
};
