/** Opening a game of Gomoku from a file or a pasted text. The module reads and checks it. */

import { refusalOf } from '../api/error';
import { refusalText } from '../api/refusal-text';
import type { Refusal } from '../api/types';
import { gamePath } from '../app/routes';
import type { GomokuRecord } from '../engine/calls';
import type { Engine } from '../engine/engine';
import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import { words } from './words';

type Rules = Pick<Engine, 'call'>;

/** Windows programs save UTF-16 with a mark, and older Chinese ones GBK without any. */
export function decodeFile(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

/** A file names its own rule. A list of moves does not, so it is held to `listRule`. */
export function readRecord(engine: Rules, text: string, listRule: string): GomokuRecord {
  const { format, ...record } = engine.call('read_record', { text });
  if (format !== 'list') return record;
  return checked(engine, { ...record, options: { rule: listRule } });
}

/** Writing a record checks every move, and names the one at fault. */
export function checked(engine: Rules, record: GomokuRecord): GomokuRecord {
  engine.call('write_record', { ...record, format: 'sgf' });
  return record;
}

/** The whole record is in the address, so it survives a reload and can be sent to a friend. */
export function recordAddress({ options, moves, players: [black, white] }: GomokuRecord): string {
  const { rule } = options as { rule: string };
  const query = { rule, game: moves.join(' '), ...(black && { black }), ...(white && { white }) };
  return `${gamePath('gomoku', 'board')}?${new URLSearchParams(query)}`;
}

export function recordInQuery(query: string): GomokuRecord {
  const given = new URLSearchParams(query);
  return {
    options: { rule: given.get('rule') ?? 'freestyle' },
    moves: given.get('game')?.split(' ').filter(Boolean) ?? [],
    players: [given.get('black'), given.get('white')],
  };
}

export function recordProblem(error: unknown): string {
  const refusal: Refusal & { move?: number } = refusalOf(error);
  const { record } = words;
  const cause = lookUp(record.problems, refusal.reason);
  if (!cause) return refusalText(t, refusal);
  return refusal.move ? record.atMove(refusal.move, cause) : cause;
}
