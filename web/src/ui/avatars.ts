/** The animals that a player can be. */
export const AVATARS = [
  'bear',
  'rabbit',
  'panda',
  'frog',
  'cat',
  'fox',
  'koala',
  'penguin',
] as const;

export type AvatarName = (typeof AVATARS)[number];

/** The player's choice. Until there is one, it follows from their id alone, so it never varies. */
export function avatarOf(userId: string | null | undefined, chosen?: string | null): AvatarName {
  const sum = [...(userId ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return AVATARS.find((name) => name === chosen) ?? AVATARS[sum % AVATARS.length] ?? 'bear';
}
