import { api } from '../../api/client';
import { bodyOf } from '../../api/error';
import type { ClubMember } from '../../api/types';
import { languageTag } from '../../i18n/index.svelte';

export interface Person {
  user_id: string;
  nickname: string;
  /** Only a leader is given it. */
  name?: string;
  avatar?: string | null;
}

export const nameOf = ({ name, nickname }: Omit<Person, 'user_id'>): string => name ?? nickname;

/** In the order of a register, which does not change as people come and go. */
export function byName<Someone extends Person>(people: Someone[]): Someone[] {
  const { compare } = new Intl.Collator(languageTag(), { numeric: true });
  return [...people].sort(
    (one, other) => compare(nameOf(one), nameOf(other)) || compare(one.nickname, other.nickname),
  );
}

export async function listMembers(id: string): Promise<ClubMember[]> {
  const { items } = await bodyOf(
    api.GET('/api/v1/clubs/{id}/members', { params: { path: { id } } }),
  );
  return byName(items);
}

export function namesById(people: Person[]): Map<string, string> {
  return new Map(people.map((person) => [person.user_id, nameOf(person)]));
}
