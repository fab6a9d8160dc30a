import { api } from '../api/client';
import { bodyOf } from '../api/error';
import { everyPage } from '../api/pages';
import type { BlockedPlayer, Profile, SeatSummary } from '../api/types';

export function findPlayer(id: string): Promise<Profile> {
  return bodyOf(api.GET('/api/v1/users/{id}', { params: { path: { id } } }));
}

export async function setBlocked(id: string, isBlocked: boolean): Promise<void> {
  const [route, request] = ['/api/v1/me/blocks/{id}', { params: { path: { id } } }] as const;
  await bodyOf(isBlocked ? api.PUT(route, request) : api.DELETE(route, request));
}

export function listBlocked(): Promise<BlockedPlayer[]> {
  return everyPage((query) => bodyOf(api.GET('/api/v1/me/blocks', { params: { query } })));
}

type Person = SeatSummary & { user_id: string };

/** Those in `seats` whom `me` could block or report, each once. */
export function otherPeople(seats: SeatSummary[], me: string | null): Person[] {
  const people = seats.filter((seat): seat is Person => Boolean(seat.user_id) && !seat.deleted);
  const byId = new Map(people.map((person) => [person.user_id, person]));
  return [...byId.values()].filter(({ user_id }) => user_id !== me);
}
