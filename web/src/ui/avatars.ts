/** How many animals there are to give out as players' faces. */
const AVATAR_COUNT = 4;

/** Each user's own animal, unless someone earlier in the list has it: then the next free one. */
export function assignAvatars(userIds: readonly (string | null | undefined)[]): number[] {
  const faces: number[] = [];
  for (const id of userIds) {
    let face =
      [...(id ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % AVATAR_COUNT;
    while (faces.length < AVATAR_COUNT && faces.includes(face)) face = (face + 1) % AVATAR_COUNT;
    faces.push(face);
  }
  return faces;
}
