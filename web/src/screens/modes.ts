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

export function seatsFor(mode: Mode, count: number, level: string, own: number): string[] {
  const other = { bot: `bot:${level}`, friend: 'open', phone: 'me' }[mode];
  return Array.from({ length: count }, (_, seat) => (seat === own ? 'me' : other));
}
