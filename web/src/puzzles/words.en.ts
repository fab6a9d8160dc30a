const moves = (count: number): string => (count === 1 ? '1 move' : `${count} moves`);

export const en = {
  title: 'Puzzles',
  missing: 'There is no such puzzle.',
  next: 'Next puzzle',
  daily: 'Today’s puzzle',
  byGrade: 'Choose how hard',
  grades: ['First steps', 'Easy', 'Medium', 'Hard', 'Master'],
  solvedCount: (solved: number, total: number): string => `Solved: ${solved} of ${total}`,
  allSolved: 'You have solved them all!',
  openRecord: 'Study a game from a file',
  youAre: (side: string): string => `You play ${side}.`,
  flawless: 'Flawless',
  goals: {
    win: {
      title: (count: number): string => `Win in ${moves(count)}`,
      task: (left: number): string =>
        left === 1 ? 'Win with this move.' : `Win in ${left} moves.`,
      failure: 'That move does not win in time.',
    },
    winGame: {
      title: 'Find the win',
      task: 'Only one move wins. Find it!',
      failure: 'That move lets the win slip away.',
    },
    defend: {
      title: 'Stop the attack',
      task: 'Only one move saves you.',
      failure: 'That move does not stop the attack.',
    },
    gain: {
      title: (points: number): string => `Gain ${points} points`,
      task: (points: number, count: number): string =>
        `Gain ${points} points more than you lose, in ${moves(count)}.`,
      failure: 'That move does not gain enough.',
    },
  },
  right: 'Right!',
  refuting: 'Not quite. See what happens…',
  solved: 'Solved!',
  hint: 'Show me',
  skip: 'Skip',
};
