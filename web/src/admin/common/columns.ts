/** Columns that several tables have. */

import { gameName } from '../../games/registry';
import { formatDateTime } from '../../i18n/dates';
import { t } from '../../i18n/index.svelte';
import { formatNumber } from './format';
import type { Column } from './types';
import { words } from './words';

/** A column of the figures in one field of its rows. */
export function figureColumn<Field extends string>(
  label: string,
  field: Field,
  format: (value: number | null) => string = formatNumber,
): Column<Record<Field, number | null>> {
  return { label, text: (row) => format(row[field]), kind: 'number' };
}

export function resultColumns(): Column<Record<'win' | 'lose' | 'draw', number>>[] {
  return [
    figureColumn(t.record.wins, 'win'),
    figureColumn(t.record.losses, 'lose'),
    figureColumn(t.record.draws, 'draw'),
  ];
}

export function whenColumn(): Column<{ created_at: string }> {
  return { label: words.columns.when, text: ({ created_at }) => formatDateTime(created_at) };
}

export function gameColumn(): Column<{ game: string }> {
  return { label: words.columns.game, text: ({ game }) => gameName(game) };
}
