import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { Match, SeatRating } from '../api/types';
import { Resource } from '../app/async-state.svelte';

/** A rating for each seat, or none in an unrated match. It loads again with the result. */
export function ratingsOf(match: () => Match): Resource<SeatRating[]> {
  async function load(): Promise<SeatRating[]> {
    const { id, rated } = match();
    if (!rated) return [];
    const params = { path: { id } };
    return (await bodyOf(api.GET('/api/v1/matches/{id}/ratings', { params }))).seats;
  }
  return new Resource(load, () => match().status);
}
