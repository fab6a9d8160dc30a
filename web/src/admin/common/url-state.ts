/** The console keeps its filters and paging in the address, so any view can be bookmarked. */

import { router } from '../../app/router.svelte';

export const userPath = (id: string): string => `/admin/users/${encodeURIComponent(id)}`;

export function parameters(): URLSearchParams {
  return new URLSearchParams(router.query);
}

export function filterValue(name: string): string {
  return parameters().get(name) ?? '';
}

/** An empty value removes its filter. Any change starts again from the first page. */
export function setFilters(changes: Record<string, string>): void {
  const all = Object.entries({ ...Object.fromEntries(parameters()), ...changes, cursor: '' });
  show(new URLSearchParams(all.filter(([, value]) => value)));
}

/** The cursor of each page after the first, up to the one shown: the server's lead only forward. */
export function cursors(): string[] {
  return parameters().getAll('cursor');
}

export function setCursors(trail: string[]): void {
  const changed = parameters();
  changed.delete('cursor');
  for (const cursor of trail) changed.append('cursor', cursor);
  show(changed);
}

function show(query: URLSearchParams): void {
  const text = query.toString();
  router.replace(text ? `?${text}` : router.path);
}
