/** The dashboard's filters, from its address to the server's query. */

export const PRESET_DAYS = [7, 30, 90];

const USUAL_DAYS = 30;
const DAY_MS = 86_400_000;

export interface Filters {
  /** A number of days that end today, `all`, or `custom` for `from` and `to` as they were given. */
  period: string;
  query: { from?: string; to?: string; game?: string; time_zone: string };
}

export function readFilters(address: URLSearchParams, now: Date, ownZone: string): Filters {
  const given = (name: string): string | undefined => address.get(name) || undefined;
  const query = {
    from: given('from'),
    to: given('to'),
    game: given('game'),
    time_zone: given('time_zone') ?? ownZone,
  };
  if (query.from || query.to) return { period: 'custom', query };
  if (given('period') === 'all') return { period: 'all', query };

  const days = PRESET_DAYS.find((days) => String(days) === given('period')) ?? USUAL_DAYS;
  const to = dayIn(query.time_zone, now);
  // A bare date is read as UTC, where every day has the same length.
  const from = dayIn('UTC', new Date(Date.parse(to) - (days - 1) * DAY_MS));
  return { period: String(days), query: { ...query, from, to } };
}

/** The date, such as 2026-01-31, that `moment` has in a time zone. */
function dayIn(timeZone: string, moment: Date): string {
  try {
    const format = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    const parts = new Intl.DateTimeFormat('en', format).formatToParts(moment);
    const valueOf = (type: string): unknown => parts.find((part) => part.type === type)?.value;
    return ['year', 'month', 'day'].map(valueOf).join('-');
  } catch {
    // An unknown zone still goes to the server, whose refusal names it.
    return moment.toISOString().slice(0, 10);
  }
}
