import { stored } from './storage';

/** A pupil who has signed in on this device. The real name is never kept. */
export interface RememberedPupil {
  user_id: string;
  nickname: string;
  avatar?: string | null;
  code: string;
}

export const rememberedPupils = stored<RememberedPupil[]>('pupils');

export function isPupilsDevice(): boolean {
  return Boolean(rememberedPupils.read()?.length);
}
