// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { auditDetail } from './audit-detail';

test.each([
  ['set_role', 'admin', 'Administrator'],
  ['export_csv', 'bots', 'People against the computer'],
  ['export_csv', 'audit', 'Audit log'],
  ['change_site', 'legal_line, guests, newer', 'Legal line, Guests may play, newer'],
  ['ban', 'admin', 'admin'],
])('%s with the detail "%s" reads "%s"', (action, detail, text) => {
  expect(auditDetail({ action, detail })).toBe(text);
});
