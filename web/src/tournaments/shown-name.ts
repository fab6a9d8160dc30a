import type { Standing } from '../api/types';
import { nameOf } from '../clubs/common/members';
import { t } from '../i18n/index.svelte';

/** Only a leader is sent real names, and a page that the class sees may still leave them out. */
export function shownName(player: Standing, showsNames: boolean): string {
  if (player.deleted) return t.common.deletedPlayer;
  return showsNames ? nameOf(player) : player.nickname;
}
