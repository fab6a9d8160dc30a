import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { session } from '../api/session.svelte';
import type { Invite } from '../api/types';
import { router } from '../app/router.svelte';
import { matchPath } from '../app/routes';

/** Asked as the signed-in player, who may see more of a seat that is their own. */
export function findInvitation(code: string): Promise<Invite> {
  return bodyOf(api.GET('/api/v1/invites/{code}', { params: { path: { code } } }));
}

/** Joins by an invitation's code or a public table's id, as a new guest if need be. */
export async function takeSeat(
  table: { code: string } | { match: string },
  stake?: string[],
): Promise<void> {
  const fromHere = router.fromHere();
  await session.ensure();
  const body = { ...table, stake };
  const match = await bodyOf(api.POST('/api/v1/matches/join', { body }));
  fromHere.replace(matchPath(match.id));
}
