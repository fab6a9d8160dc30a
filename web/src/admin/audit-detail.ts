import { t } from '../i18n/index.svelte';
import { lookUp } from '../i18n/look-up';
import type { AuditEntry } from './common/types';
import { words } from './common/words';

/** An entry's detail, with the server's names for things replaced by those on the console's pages. */
export function auditDetail({
  action,
  detail,
}: Pick<AuditEntry, 'action' | 'detail'>): string | null {
  if (detail === null) return null;
  if (action === 'set_role') {
    return lookUp({ admin: words.users.admin, player: words.users.player }, detail) ?? detail;
  }
  if (action === 'export_csv') {
    const { days, games, bots } = words.dashboard;
    const tables = { ...words.pages, matches: words.users.matches, days, games, bots };
    return lookUp(tables, detail) ?? detail;
  }
  if (action === 'change_site') {
    const fields = detail.split(/[,\s]+/);
    return t.common.list(fields.map((field) => lookUp(words.site.fields, field) ?? field));
  }
  return detail;
}
