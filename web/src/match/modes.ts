import type { GameInfo } from '../api/types';
import friend from '../art/friend.svg';
import phone from '../art/phone.svg';
import bot from '../art/robot.svg';

/** The ways to fill a table, with the picture for each. */
export const MODE_PICTURES = { bot, friend, phone };

export type Mode = keyof typeof MODE_PICTURES;

/** Every mode, until the server has said which the game has. */
export function modesOf(info: GameInfo | undefined): Mode[] {
  const offered = {
    bot: info?.bot_levels.length !== 0,
    friend: true,
    phone: info?.shared_device !== false,
  };
  return (Object.keys(offered) as Mode[]).filter((mode) => offered[mode]);
}

export interface SeatPlan {
  mode: Mode;
  /** How many seats to leave open when inviting. Bots take the rest. */
  friends: number;
  /** The friend for whom the open seat is kept, in a challenge. */
  friendId?: string;
  level: string;
}

export function seatsFor(plan: SeatPlan, count: number, own: number): string[] {
  const { mode, friends, friendId, level } = plan;
  const invited = friendId ? `user:${friendId}` : 'open';
  const seats = Array.from({ length: count - 1 }, (_, other): string => {
    if (mode === 'phone') return 'me';
    return mode === 'friend' && other < friends ? invited : `bot:${level}`;
  });
  seats.splice(own, 0, 'me');
  return seats;
}
