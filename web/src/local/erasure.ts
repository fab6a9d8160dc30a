/** Removing a deleted user's matches from the device. Other people's stay. */

import { stored } from '../device/storage';
import { amendMatch, readAllMatches, removeMatch } from './match-store';

const deletedUser = stored<string>('deleted-user');

/** Only notes the user, as the page is about to be replaced. The next one does the work. */
export function forgetMatchesOf(userId: string): void {
  deletedUser.write(userId);
}

export async function finishErasure(): Promise<void> {
  const userId = deletedUser.read();
  if (!userId) return;
  for (const { id, owner, summary, declinedBy } of await readAllMatches()) {
    // One that was begun signed out has no owner, but names whoever played it last.
    const playedBy = owner ?? summary.seats.find(({ user_id }) => user_id)?.user_id;
    if (playedBy === userId) await removeMatch(id);
    else if (declinedBy?.includes(userId)) {
      await amendMatch(id, () => ({ declinedBy: declinedBy.filter((other) => other !== userId) }));
    }
  }
  deletedUser.write(null);
}
