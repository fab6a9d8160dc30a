import { defineGame } from '../../match/game';
import Board from './Board.svelte';
import { describeHint, explain, turnPrompt, nameAction, narrate } from './descriptions';
import Help from './Help.svelte';
import { COLOURS, type Effects, type View } from './model';
import PieceTracker from './PieceTracker.svelte';
import { words } from './words';

const LOOKS = {
  red: { colour: '#d93a26', shape: 'round' },
  black: { colour: '#27324a', shape: 'square' },
} as const;

export const game = defineGame<View, Effects>({
  Board,
  layout: 'square',
  SeatDetail: PieceTracker,
  Help,
  loadCourse: () => import('./course'),
  starter: 'chance',
  controls: ['hint', 'offer_pause', 'offer_draw', 'resign', 'help'],
  resultPlace: 'over-board',
  timeoutsToLose: 3,
  side(seat) {
    const colour = COLOURS[seat] ?? 'red';
    return { name: words.sides[colour], ...LOOKS[colour] };
  },
  options: () => words.options,
  hasSecrets: () => true,
  scores: (view) => view.scores,
  turnPrompt,
  describeHint,
  nameAction,
  narrate,
  explain,
  ending(view, { winners }) {
    if (winners.length > 0)
      return words.endings.wipedOut(words.sides[winners[0] === 0 ? 'black' : 'red']);
    return Object.keys(view.board).length === 0 ? words.endings.bothGone : words.endings.quiet;
  },
});
