import { PASS, type Turn } from './model';

const SEATS = 3;

const isPlay = ({ cards }: Turn): boolean => cards !== undefined;
const isAboutDoubling = ({ action, declined }: Turn): boolean => (declined ?? action) === 'double';

function endsInTwoPasses(turns: readonly Turn[]): boolean {
  return turns.at(-1)?.action === PASS && turns.at(-2)?.action === PASS;
}

export function hasPlayBegun(history: readonly Turn[]): boolean {
  return history.some(isPlay);
}

/**
 * What `seat` last said in the bidding, the doubling or the present trick, whichever is going on.
 * Once two passes have won a trick, only they stay until the next lead.
 */
export function latestTurn(history: readonly Turn[], seat: number): Turn | undefined {
  const isOwn = (turn: Turn): boolean => turn.seat === seat;
  const opening = history.findIndex(isPlay);
  if (opening < 0) {
    const doubling = history.filter(isAboutDoubling);
    return (doubling.length > 0 ? doubling : history).filter(isOwn).at(-1);
  }
  if (endsInTwoPasses(history)) return history.slice(-2).find(isOwn);
  const leads = history.map(
    (turn, index) =>
      isPlay(turn) && (index === opening || endsInTwoPasses(history.slice(0, index))),
  );
  return history.slice(leads.lastIndexOf(true)).filter(isOwn).at(-1);
}

/** The latest play of each seat that has not passed since, with the one to beat last. */
export function standingPlays(history: readonly Turn[]): Turn[] {
  return history
    .slice(-SEATS)
    .filter((turn) => isPlay(turn) && turn === latestTurn(history, turn.seat));
}
