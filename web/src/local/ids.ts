/** No id of the server's has a hyphen. */
const PREFIX = 'local-';

export function localId(key: string): string {
  return PREFIX + key;
}

/** Whether the match runs on this device. */
export function isLocal(matchId: string): boolean {
  return matchId.startsWith(PREFIX);
}
