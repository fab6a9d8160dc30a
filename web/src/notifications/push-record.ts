import { stored } from '../device/storage';

/** Times of day, such as `21:00`. */
export interface QuietHours {
  from: string;
  until: string;
}

/** Who turned push on in this browser, and what the server was told. */
export interface PushRecord {
  userId: string | null;
  endpoint: string;
  language: string;
  timeZone: string;
  quiet: QuietHours | null;
}

export const pushRecord = stored<PushRecord>('push');
