import { lookUp } from '../../i18n/look-up';
import { defineGame } from '../../match/game';
import Album from './Album.svelte';
import { SIDES } from './appearance';
import Board from './Board.svelte';
import DeckBuilder from './DeckBuilder.svelte';
import { describeHint, commentary, turnPrompt, nameAction, narrate } from './descriptions';
import Help from './Help.svelte';
import { isPicking, readAction, type Effects, type View } from './model';
import OptionsPicker from './OptionsPicker.svelte';
import { presetOf, rulesOf } from './rules';
import ScoreSheet from './ScoreSheet.svelte';
import SeatScore from './SeatScore.svelte';
import Stakes from './Stakes.svelte';
import { words } from './words';

export { keepCardsForOffline, loadCatalogue } from './catalogue.svelte';

export const game = defineGame<View, Effects>({
  Board,
  layout: 'wide',
  SeatDetail: SeatScore,
  ScoreSheet,
  OptionsPicker,
  Stakes,
  pages: { album: Album, deck: DeckBuilder },
  Help,
  loadCourse: () => import('./course'),
  starter: 'chance',
  controls: ['hint', 'help', 'resign', 'offer_pause', 'offer_draw'],
  resultPlace: 'over-board',
  movesOnTimeout: true,
  timeoutsToLose: 3,
  // The server would take the first card.
  actionAtTimeout: (view, draft) =>
    isPicking(view) && draft.startsWith('take:') ? draft : undefined,
  hasStakes: (options) => rulesOf(options).trade !== 'none',
  labels: (options) => (rulesOf(options).trade === 'none' ? {} : { rematch: words.result.rematch }),
  side: (seat) => ({ name: words.sides[seat] ?? '', ...(SIDES[seat] ?? SIDES[0]) }),
  options: () => words.options,
  summarise: (options) => [words.presets[presetOf(rulesOf(options)) ?? 'custom'].name],
  hasSecrets: (options) => !rulesOf(options).open,
  resignCost: (options) => lookUp(words.stakes.resigning, rulesOf(options).trade),
  commentary,
  turnPrompt,
  describeHint,
  fitsHint: (action, draft) => readAction(draft).index === readAction(action).index,
  nameAction,
  narrate,
  explain: (reason) => lookUp(words.refusals, reason),
  ending: (_, { winners }) => (winners.length > 0 ? words.result.ahead : words.result.level),
});
