import { answerOf } from '../api/error';
import { anonymousApi } from '../api/session.svelte';
import type { Invite } from '../api/types';

export function findInvitation(code: string): Promise<Invite> {
  return answerOf(anonymousApi.GET('/api/v1/invites/{code}', { params: { path: { code } } }));
}
