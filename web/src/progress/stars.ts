/** A player's stars as plain data. Stars only ever rise, so two sets merge in any order. */

export type Kind = 'rung' | 'lesson' | 'puzzle';

export interface Earned {
  game: string;
  /** A newer server may know more kinds. */
  kind: string;
  id: string;
  stars: number;
}

/** By `game/kind/id`. */
export type Stars = Record<string, number>;

export const MOST_STARS = 3;

export const keyOf = (game: string, kind: string, id: string): string => `${game}/${kind}/${id}`;

export function toItems(stars: Stars): Earned[] {
  return Object.entries(stars).map(([key, count]) => {
    const [game = '', kind = '', id = ''] = key.split('/');
    return { game, kind, id, stars: count };
  });
}

export function fromItems(items: Earned[]): Stars {
  return Object.fromEntries(
    items.map(({ game, kind, id, stars }) => [keyOf(game, kind, id), stars]),
  );
}

/** Those of `stars` that `other` lacks, or has fewer of. */
export function beyond(stars: Stars, other: Stars): Stars {
  return Object.fromEntries(
    Object.entries(stars).filter(([key, count]) => count > (other[key] ?? 0)),
  );
}

export function merged(stars: Stars, other: Stars): Stars {
  return { ...stars, ...beyond(other, stars) };
}
