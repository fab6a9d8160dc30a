import { api } from '../api/client';
import { answerOf } from '../api/error';
import type { Invite } from '../api/types';

/** Asked as the signed-in player, who may see more of a seat that is their own. */
export function findInvitation(code: string): Promise<Invite> {
  return answerOf(api.GET('/api/v1/invites/{code}', { params: { path: { code } } }));
}
