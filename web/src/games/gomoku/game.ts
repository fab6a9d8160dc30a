import { defineGame } from '../../match/game';
import Board from './Board.svelte';
import { describeHint, explain, nameAction, narrate, summarise, turnPrompt } from './descriptions';
import { readPoint } from './geometry';
import Help from './Help.svelte';
import type { Effects, View } from './model';
import MoveNumbersToggle from './MoveNumbersToggle.svelte';
import { side } from './sides';
import { actionCount, haveAllMoved, isSwap2 } from './swap2';
import { describeStep } from './swap2-steps';
import TurnInput from './TurnInput.svelte';
import { words } from './words';

export const game = defineGame<View, Effects>({
  Board,
  layout: 'square',
  DraftInput: TurnInput,
  BoardToggle: MoveNumbersToggle,
  Help,
  loadCourse: () => import('./course'),
  starter: 'first-seat',
  controls: ['hint', 'offer_undo', 'new_game', 'resign', 'offer_draw', 'offer_pause', 'help'],
  resultPlace: 'beside-board',
  labels: (options) => (isSwap2(options) ? { side: words.swap2.seat } : {}),
  side,
  options: () => words.options,
  summarise,
  actionCount,
  haveAllMoved,
  describeStep,
  turnPrompt,
  describeHint,
  nameAction,
  fitsHint: (action, draft) => !draft || readPoint(draft) === action,
  narrate,
  explain,
  ending: ({ line }) => (line ? words.endings.line(line.length) : words.endings.full),
});
