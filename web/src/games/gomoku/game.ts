import { defineGame } from '../../match/game';
import Board from './Board.svelte';
import { explain, turnPrompt } from './descriptions';
import { nameOf, readPoint } from './geometry';
import Help from './Help.svelte';
import { colourOf, type Effects, type View } from './model';
import MoveNumbersToggle from './MoveNumbersToggle.svelte';
import { STONE_PICTURES } from './pictures';
import PointInput from './PointInput.svelte';
import { words } from './words';

const FRAMES = { black: '#2c2e36', white: '#cfcabd' };

export const game = defineGame<View, Effects>({
  Board,
  layout: 'square',
  DraftInput: PointInput,
  BoardToggle: MoveNumbersToggle,
  Help,
  loadCourse: () => import('./course'),
  starter: 'first-seat',
  controls: ['hint', 'offer_undo', 'new_game', 'resign', 'offer_draw', 'offer_pause', 'help'],
  resultPlace: 'beside-board',
  side(seat) {
    const colour = colourOf(seat);
    const piece = STONE_PICTURES[colour];
    return { name: words.sides[colour], colour: FRAMES[colour], shape: 'round', piece };
  },
  options: () => words.options,
  actionCount: (view) => view.moves.length,
  turnPrompt,
  describeHint: (action) => ({ text: words.advice(nameOf(action)), place: '' }),
  nameAction: (action) => nameOf(action),
  fitsHint: (action, draft) => !draft || readPoint(draft) === action,
  narrate: ({ action }, _view, name) => words.told(name, nameOf(action)),
  explain,
  ending: ({ line }) => (line ? words.endings.line(line.length) : words.endings.full),
});
