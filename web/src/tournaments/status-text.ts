import type { TournamentOutline } from '../api/types';
import { gameName } from '../games/registry';
import { t } from '../i18n/index.svelte';
import { roundsOf } from './rounds';
import { words } from './words';

export function termsText(tournament: TournamentOutline): string {
  const { game, minutes } = tournament;
  const rounds = roundsOf(tournament);
  return `${gameName(game)} · ${rounds ? words.rounds(rounds) : t.common.minutes(minutes ?? 0)}`;
}

export function stageText({ status, paused, started_at }: TournamentOutline): string {
  if (status === 'finished') return started_at ? words.status.finished : words.status.calledOff;
  if (status === 'waiting') return words.status.waiting;
  return paused ? words.status.paused : words.status.running;
}
