import { defineGame } from '../../match/game';
import Board from './Board.svelte';
import CardCounterToggle from './CardCounterToggle.svelte';
import CardsLeft from './CardsLeft.svelte';
import {
  describeHint,
  explain,
  fitsHint,
  turnPrompt,
  nameAction,
  narrate,
  whyAborted,
} from './descriptions';
import Help from './Help.svelte';
import type { Effects, View } from './model';
import { LOOKS, roleOf } from './roles';
import ScoreSheet from './ScoreSheet.svelte';
import { words } from './words';

export const game = defineGame<View, Effects>({
  Board,
  layout: 'wide',
  drawsPlayers: true,
  BoardToggle: CardCounterToggle,
  SeatDetail: CardsLeft,
  ScoreSheet,
  Help,
  loadCourse: () => import('./course'),
  starter: 'deal',
  controls: ['autoplay', 'help', 'hint', 'offer_pause', 'resign'],
  resultPlace: 'over-board',
  movesOnTimeout: true,
  labels: () => words.labels,
  side(seat, view) {
    const role = roleOf(seat, view?.landlord ?? null);
    return { name: words.sides[role], ...LOOKS[role] };
  },
  options: () => words.options,
  summarise: ({ bidding, doubling }) => [
    ...(bidding === 'rob' ? [words.options.bidding.values.rob.name] : []),
    ...(doubling ? [words.options.doubling.values.true.name] : []),
  ],
  hasSecrets: () => true,
  turnPrompt,
  describeHint,
  fitsHint,
  nameAction,
  narrate,
  explain,
  ending: ({ landlord }, { winners }) =>
    words.endings[winners[0] === landlord ? 'landlord' : 'peasants'],
  whyAborted,
});
