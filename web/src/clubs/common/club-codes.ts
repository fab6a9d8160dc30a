import { api } from '../../api/client';
import { bodyOf } from '../../api/error';

/** No other code has this length, so one field can take them all. */
export const CLUB_CODE_LENGTH = 9;

export function findClub(code: string): Promise<{ name: string }> {
  return bodyOf(api.GET('/api/v1/club-codes/{code}', { params: { path: { code } } }));
}
