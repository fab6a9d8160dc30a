/** Points that can be won or lost, with their sign. */
export function formatSigned(points: number): string {
  if (points === 0) return '0';
  return `${points > 0 ? '+' : '−'}${Math.abs(points)}`;
}
