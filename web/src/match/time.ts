/** A clock's face. It rounds up, so that it reads zero only when the time is gone. */
export function formatClock(milliseconds: number): string {
  const total = Math.ceil(Math.max(milliseconds, 0) / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const pad = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
}
