export const en = {
  choose: 'Choose a computer',
  place: (rung: number, count: number): string => `Computer ${rung} of ${count}`,
  plainLevels: 'Other levels',
  plainNote: 'These levels earn no stars.',
  /** By the help that the game offers. */
  forMore: {
    hint: 'Win without hints for 3 stars.',
    undo: 'Win without hints or undo for 3 stars.',
    autoplay: 'For 3 stars, win without asking the computer or using auto-play.',
  },
  unaided: 'All by yourself!',
  top: 'You beat the strongest of all!',
  next: (name: string): string => `Next: ${name}`,
  afterDraw: 'We are well matched!',
};
