import { bodyOf, refusalOf } from '../api/error';
import { anonymousApi, session } from '../api/session.svelte';
import type { User } from '../api/types';
import { rememberedPupils, type RememberedPupil } from '../device/remembered-pupils';

/** Room for a few classes. Whoever signed in longest ago makes way. */
const MOST_REMEMBERED = 100;

/** The pupils who share this device. */
export class Tablet {
  /** The latest to sign in comes first. */
  pupils: RememberedPupil[] = $state.raw(rememberedPupils.read() ?? []);

  /** A wrong code leaves whoever is signed in as they are. */
  async signIn(code: string): Promise<void> {
    try {
      await session.enter(() => bodyOf(anonymousApi.POST('/api/v1/auth/code', { body: { code } })));
    } catch (error) {
      if (refusalOf(error).code === 'bad_credentials') this.#keep((pupil) => pupil.code !== code);
      throw error;
    }
    if (session.user) this.remember(session.user, code);
  }

  /** Without a code, it only brings a remembered pupil's nickname and animal up to date. */
  remember(
    { id, nickname, avatar }: Pick<User, 'id' | 'nickname' | 'avatar'>,
    code?: string,
  ): void {
    const all = rememberedPupils.read() ?? [];
    code ??= all.find(({ user_id }) => user_id === id)?.code;
    if (!code) return;
    const others = all.filter(({ user_id }) => user_id !== id);
    this.#write([{ user_id: id, nickname, avatar, code }, ...others].slice(0, MOST_REMEMBERED));
  }

  forget(userId: string): void {
    this.#keep(({ user_id }) => user_id !== userId);
  }

  /** Starts from storage, so that another tab's pupils are not written over. */
  #keep(stays: (pupil: RememberedPupil) => boolean): void {
    this.#write((rememberedPupils.read() ?? []).filter(stays));
  }

  #write(pupils: RememberedPupil[]): void {
    this.pupils = pupils;
    rememberedPupils.write(pupils.length > 0 ? pupils : null);
  }
}
