/** How many animals there are to give out as players' faces. */
const FACE_COUNT = 4;

/** Each user's own animal, unless someone earlier in the list has it: then the next free one. */
export function dealFaces(userIds: readonly (string | null | undefined)[]): number[] {
  const faces: number[] = [];
  for (const id of userIds) {
    let face = [...(id ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % FACE_COUNT;
    while (faces.length < FACE_COUNT && faces.includes(face)) face = (face + 1) % FACE_COUNT;
    faces.push(face);
  }
  return faces;
}
