import type { Snippet } from 'svelte';
import type { Schemas } from '../../api/types';

export type Stats = Schemas['Stats'];
export type DayFigures = Schemas['DayFigures'];
export type ManagedUser = Schemas['UserWithRecords'];
export type Feedback = Schemas['ReceivedFeedback'];
export type Report = Schemas['ReceivedReport'];
export type AuditEntry = Schemas['AuditEntry'];
export type RefusedName = Schemas['RefusedName'];
export type SiteSettings = Schemas['AdminSite'];

/** A column shows either `text` or a `cell` of its own. */
export interface Column<Row> {
  label: string;
  text?: (row: Row) => string | null;
  cell?: Snippet<[Row]>;
  /** A number keeps to the right. Prose takes the spare width, and keeps its line breaks. */
  kind?: 'number' | 'prose';
}

/** Calls a list's route with its filters, for a page or for the whole table as a file. */
export type ListFetcher = (request: {
  query: { limit?: number; cursor?: string; format?: 'csv' };
  parseAs: 'json' | 'blob';
}) => Promise<{ data?: unknown; error?: unknown; response: Response }>;
