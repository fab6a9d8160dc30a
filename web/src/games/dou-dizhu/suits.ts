export const RED = '#d02b1c';
export const BLACK = '#22262f';

/** Each suit's colour, and its shape on a 20 by 20 grid. */
export const SUITS = {
  s: {
    colour: BLACK,
    shape:
      'M10 0C7 4.5 1 7.5 1 12a4.3 4.3 0 0 0 8 2.2Q8.8 18 6.5 20h7Q11.2 18 11 14.2A4.3 4.3 0 0 0 19 12C19 7.5 13 4.5 10 0Z',
  },
  h: {
    colour: RED,
    shape:
      'M10 19.5C7 15 .5 11.5 .5 6.3A4.9 4.9 0 0 1 10 4.7A4.9 4.9 0 0 1 19.5 6.3C19.5 11.5 13 15 10 19.5Z',
  },
  d: { colour: RED, shape: 'M10 0Q13.5 5.5 18 10Q13.5 14.5 10 20Q6.5 14.5 2 10Q6.5 5.5 10 0Z' },
  c: {
    colour: BLACK,
    shape:
      'M6.5 7.8A4.5 4.5 0 1 1 13.5 7.8A4.5 4.5 0 1 1 11 14Q11.2 18 13.5 20h-7Q8.8 18 9 14A4.5 4.5 0 1 1 6.5 7.8Z',
  },
};
