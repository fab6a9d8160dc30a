import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { Profile } from '../api/types';

export function findPlayer(id: string): Promise<Profile> {
  return bodyOf(api.GET('/api/v1/users/{id}', { params: { path: { id } } }));
}

export async function setBlocked(id: string, isBlocked: boolean): Promise<void> {
  const [route, request] = ['/api/v1/me/blocks/{id}', { params: { path: { id } } }] as const;
  await bodyOf(isBlocked ? api.PUT(route, request) : api.DELETE(route, request));
}
