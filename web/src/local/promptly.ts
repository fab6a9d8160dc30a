import { isUnanswered } from '../api/error';

/** How long a player waits for the server before the device steps in. */
const PATIENCE_MS = 2_000;

/** The server's answer, or null if it is out of reach or slow. A refusal is thrown. */
export async function promptly<Answer>(request: Promise<Answer>): Promise<Answer | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<null>((giveUp) => (timer = setTimeout(giveUp, PATIENCE_MS, null)));
  try {
    return await Promise.race([request, late]);
  } catch (error) {
    if (isUnanswered(error)) return null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** The server's answer if it is prompt, or else the device's. If the device has none, it waits. */
export async function serverOrDevice<Answer>(
  request: Promise<Answer>,
  onDevice: () => Promise<Answer>,
): Promise<Answer> {
  return (await promptly(request)) ?? onDevice().catch(() => request);
}
