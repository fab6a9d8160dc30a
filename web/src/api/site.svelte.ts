import { stored } from '../device/storage';
import { t } from '../i18n/index.svelte';
import { bodyOf } from './error';
import { anonymousApi } from './session.svelte';

/** What holds until the server has been heard. */
const USUAL = {
  password_reset: false,
  name: '',
  legal_line: '',
  privacy_notice: '',
  banner: '',
  registration: 'open',
  guests: true,
  games: null as string[] | null,
};

type Settings = typeof USUAL;

const saved = stored<Settings>('site');

/** The operator's settings as the device last heard them, so that they also hold offline. */
class Site {
  settings: Settings = $state.raw({ ...USUAL, ...saved.read() });

  get name(): string {
    return this.settings.name || t.app.name;
  }

  offers(game: string): boolean {
    return this.settings.games?.includes(game) ?? true;
  }

  async refresh(): Promise<Settings> {
    this.settings = { ...USUAL, ...(await bodyOf(anonymousApi.GET('/api/v1/site'))) };
    saved.write(this.settings);
    return this.settings;
  }
}

export const site = new Site();
