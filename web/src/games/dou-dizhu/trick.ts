import { PASS, type Turn } from './model';

const isPlay = ({ cards }: Turn): boolean => cards !== undefined;

function endsInTwoPasses(turns: readonly Turn[]): boolean {
  return turns.at(-1)?.action === PASS && turns.at(-2)?.action === PASS;
}

export function hasPlayBegun(history: readonly Turn[]): boolean {
  return history.some(isPlay);
}

/**
 * What lies in front of `seat`: its latest bid, or its latest turn in the present trick. Once two
 * passes have won a trick, only they stay until the next lead.
 */
export function latestTurn(history: readonly Turn[], seat: number): Turn | undefined {
  const isOwn = (turn: Turn): boolean => turn.seat === seat;
  const opening = history.findIndex(isPlay);
  if (opening < 0) return history.filter(isOwn).at(-1);
  if (endsInTwoPasses(history)) return history.slice(-2).find(isOwn);
  const leads = history.map(
    (turn, index) =>
      isPlay(turn) && (index === opening || endsInTwoPasses(history.slice(0, index))),
  );
  return history.slice(leads.lastIndexOf(true)).filter(isOwn).at(-1);
}
