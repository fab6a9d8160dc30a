import { defineGame, type Side } from '../../match/game';
import landlordHat from './art/landlord.svg';
import peasantHat from './art/peasant.svg';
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
import ScoreSheet from './ScoreSheet.svelte';
import { words } from './words';

const LOOKS = {
  bidder: { colour: '#b9a27a', shape: 'round' },
  landlord: { colour: '#b8301a', shape: 'square', hat: landlordHat },
  peasant: { colour: '#26753a', shape: 'round', hat: peasantHat },
} satisfies Record<string, Omit<Side, 'name'>>;

export const game = defineGame<View, Effects>({
  Board,
  layout: 'wide',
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
    const landlord = view?.landlord ?? null;
    const role = landlord === null ? 'bidder' : landlord === seat ? 'landlord' : 'peasant';
    return { name: words.sides[role], ...LOOKS[role] };
  },
  options: () => ({}),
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
