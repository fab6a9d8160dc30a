const PLAIN_SCREENS = [
  'sign-in',
  'register',
  'forgot',
  'reset',
  'reset-pin',
  'confirm-email',
  'parents',
  'privacy',
  'account',
  'join',
  'record',
  'friends',
  'add-friend',
  'inbox',
  'notifications',
  'lobby',
  'leaderboards',
  'options',
  'about',
  'clubs',
  'card',
  'hand-over',
] as const;
const GAME_SCREENS = ['new', 'help', 'tutorial', 'queue', 'puzzles', 'study', 'board'] as const;
const SCREENS_WITH_ID = ['match', 'replay', 'players', 'challenge'] as const;

type GameScreen = (typeof GAME_SCREENS)[number];

export type Route =
  | { screen: 'home' | 'not-found' | (typeof PLAIN_SCREENS)[number] }
  | { screen: GameScreen; game: string }
  | { screen: 'game-page'; game: string; name: string }
  | { screen: 'puzzle'; game: string; id: string }
  | { screen: 'study-match' | 'retry' | 'friend'; id: string }
  | { screen: 'invitation' | 'friend-code' | 'club-code'; code: string }
  | { screen: 'club' | 'tournament'; id: string; page: string; member?: string }
  | { screen: 'admin'; page: string; id?: string }
  | { screen: (typeof SCREENS_WITH_ID)[number]; id: string };

export function parseRoute(path: string): Route {
  const [first, second, third, ...rest] = path.split('/').filter(Boolean).map(decode);
  if (first === undefined) return { screen: 'home' };
  if (first === 'admin' && rest.length === 0) {
    return { screen: 'admin', page: second ?? '', id: third };
  }
  if (second === undefined) {
    return { screen: PLAIN_SCREENS.find((screen) => screen === first) ?? 'not-found' };
  }
  if (first === 'clubs' && rest.length <= 1) {
    return { screen: 'club', id: second, page: third ?? '', member: rest[0] };
  }
  if (first === 'tournaments' && rest.length === 0) {
    return { screen: 'tournament', id: second, page: third ?? '' };
  }
  if (third === undefined && first === 'club') return { screen: 'club-code', code: second };
  if (third === undefined && first === 'join') return { screen: 'invitation', code: second };
  if (third === undefined && first === 'friend') return { screen: 'friend-code', code: second };
  if (third === undefined && first === 'friends') return { screen: 'friend', id: second };
  if (third === undefined && first === 'study') return { screen: 'study-match', id: second };
  if (third === undefined && first === 'retry') return { screen: 'retry', id: second };
  if (first === 'games' && third === 'puzzles' && rest[0] && rest.length === 1) {
    return { screen: 'puzzle', game: second, id: rest[0] };
  }
  const withId = SCREENS_WITH_ID.find((screen) => screen === first);
  if (third === undefined && withId) return { screen: withId, id: second };
  if (first !== 'games' || third === undefined || rest.length > 0) return { screen: 'not-found' };
  const screen = GAME_SCREENS.find((name) => name === third);
  return screen ? { screen, game: second } : { screen: 'game-page', game: second, name: third };
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export const matchPath = (id: string): string => `/match/${encodeURIComponent(id)}`;
export const replayPath = (id: string): string => `/replay/${encodeURIComponent(id)}`;
export const studyPath = (id: string): string => `/study/${encodeURIComponent(id)}`;
export const retryPath = (id: string): string => `/retry/${encodeURIComponent(id)}`;
export const playerPath = (id: string): string => `/players/${encodeURIComponent(id)}`;
export const invitationPath = (code: string): string => `/join/${encodeURIComponent(code)}`;
export const friendPath = (id: string): string => `/friends/${encodeURIComponent(id)}`;
export const friendCodePath = (code: string): string => `/friend/${encodeURIComponent(code)}`;
export const challengePath = (id: string): string => `/challenge/${encodeURIComponent(id)}`;
export const clubCodePath = (code: string): string => `/club/${encodeURIComponent(code)}`;
export const clubPath = (...parts: string[]): string => pathOf('clubs', ...parts);
export const tournamentPath = (...parts: string[]): string => pathOf('tournaments', ...parts);

function pathOf(...parts: string[]): string {
  return `/${parts.map(encodeURIComponent).join('/')}`;
}

/** `id` may also be `daily` or `next`. */
export const puzzlePath = (game: string, id: string): string => gamePath(game, `puzzles/${id}`);

/** `choices` go into the query, except those that are missing. */
export function gamePath(game: string, screen: string, choices: object = {}): string {
  const given = Object.entries(choices).filter(([, value]) => (value ?? null) !== null);
  const query = String(new URLSearchParams(given));
  return `/games/${game}/${screen}${query && `?${query}`}`;
}

/** The sign-in or register screen, which afterwards leads on to `next`. */
export function accountPath(screen: 'sign-in' | 'register', next: string | null): string {
  return next ? `/${screen}?next=${encodeURIComponent(next)}` : `/${screen}`;
}

/** A `next` parameter comes from a link that anyone can write, so only our own screens count. */
export function safeNext(next: string | null): string {
  const isOurs = next !== null && /^(\/[\w%-]+)+$/.test(next);
  return isOurs && parseRoute(next).screen !== 'not-found' ? next : '/';
}
