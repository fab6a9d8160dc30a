const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5Z';
const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18Z';

/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  back: 'M14.5 5l-7 7 7 7',
  forward: 'M9.5 5l7 7-7 7',
  first: 'M17.5 5l-7 7 7 7M6 5v14',
  last: 'M6.5 5l7 7-7 7M18 5v14',
  arrow: 'M3 12h17M13 5l7 7-7 7',
  bulb: 'M9 17v-2.5a6 6 0 1 1 6 0V17ZM10 21h4',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l5 5L19 7',
  sound: `${SPEAKER}M15.5 9.5q2 2.5 0 5M18.5 7q4 5 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  options: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0ZM9 14.5a2.5 2.5 0 1 0 .01 0Z',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  play: 'M8 5v14l11-7Z',
  draw: 'M5 9h14M5 15h14',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2',
  flag: 'M6 21V4M6 5q3.5-2 6.5 0t6.5 0v9q-3.5 2-6.5 0T6 14',
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.6-1.2 1.6M12 16.8v.1`,
  alert: `${RING}M12 7.5v5.5M12 16.5v.1`,
  clock: `${RING}M12 7.5V12l3 2`,
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10',
  again: 'M19.5 13A7.5 7.5 0 1 1 17 6.5L19.5 9M20 4v5h-5',
  plus: 'M12 5v14M5 12h14',
  more: 'M5 11.3a.7 .7 0 1 0 .01 0ZM12 11.3a.7 .7 0 1 0 .01 0ZM19 11.3a.7 .7 0 1 0 .01 0Z',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  download: 'M12 4v11M8 11.5l4 4 4-4M5 20h14',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  offline: 'M3 9.5q9-7 18 0M6.5 13.5q5.5-4 11 0M12 18v.1M5 4l14 16',
  eye: 'M2.5 12q9.5-12 19 0q-9.5 12-19 0ZM12 10a2 2 0 1 0 .01 0Z',
  key: 'M8 11a4.5 4.5 0 1 0 .01 0ZM11.5 12.5L20 4M16.5 7.5l3 3',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8Z',
  moon: 'M19.5 14.5A8 8 0 1 1 9.5 4.5a7 7 0 0 0 10 10Z',
  robot: 'M5 9h14v11H5ZM12 9V4.5M9.5 13.5v1.5M14.5 13.5v1.5M2 13v3M22 13v3',
  talk: 'M4 5h16v11h-8l-5 4v-4H4Z',
  speak: 'M4 5h16v11h-8l-5 4v-4H4ZM9 9.5v2M12 8v5M15 9.5v2',
  block: `${RING}M5.7 5.7l12.6 12.6`,
  shield: 'M12 3.5l7.5 2.5v6q0 6-7.5 9q-7.5-3-7.5-9V6ZM9 12l2.2 2.3L15 10',
  people:
    'M9 4.5a3.5 3.5 0 1 0 .01 0ZM2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.3M18.5 15q3 1.5 3 5',
  heart: 'M12 20q-8.5-5.5-8.5-11a4.5 4.5 0 0 1 8.5-2a4.5 4.5 0 0 1 8.5 2q0 5.5-8.5 11Z',
  bell: 'M4.5 17q2-2 2-6.5a5.5 5.5 0 0 1 11 0q0 4.5 2 6.5ZM10.5 20.5h3',
  hourglass: 'M6 4h12M6 20h12M8 4q0 6 4 8q4 2 4 8M16 4q0 6-4 8q-4 2-4 8',
} as const;

export type IconName = keyof typeof ICONS;
