import { api } from '../api/client';
import { bodyOf } from '../api/error';
import type { FriendCodeOwner } from '../api/types';

/** An invitation's code never has this length, so one field can take both. */
export const FRIEND_CODE_LENGTH = 10;

export async function myFriendCode(): Promise<string> {
  return (await bodyOf(api.GET('/api/v1/me/friend-code'))).code;
}

export async function replaceFriendCode(): Promise<string> {
  return (await bodyOf(api.POST('/api/v1/me/friend-code'))).code;
}

export function findCodeOwner(code: string): Promise<FriendCodeOwner> {
  return bodyOf(api.GET('/api/v1/friend-codes/{code}', { params: { path: { code } } }));
}
