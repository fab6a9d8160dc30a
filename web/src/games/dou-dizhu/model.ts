import type { Schemas } from '../../api/types';

/** A rank and a suit, such as `Td`; or a joker, `B` or `R`. */
export type Card = string;

export type PlayKind = Schemas['DouDizhuPlayKind'];
/** A question before the play. The action of the same name says yes to it, and a pass says no. */
export type Question = Schemas['DouDizhuQuestion'];
export type Turn = Schemas['DouDizhuTurn'];
export type View = Schemas['DouDizhuView'];
export type Effects = Partial<Schemas['DouDizhuPlayEffects'] & Schemas['DouDizhuRedealEffects']>;

export const PASS = 'pass';
export const BIDS = [1, 2, 3];
export const LAST_DEAL = 3;
const FEW_CARDS = 2;
const QUESTIONS: Question[] = ['call', 'rob', 'double'];

/** The question that an action says yes to, if it does. */
export function questionOf(action: string): Question | undefined {
  return QUESTIONS.find((question) => question === action);
}

/** The points that an action bids, if it is a bid. */
export function bidOf(action: string): number | undefined {
  return BIDS.find((points) => action === `bid:${points}`);
}

/** The ranks that an action plays, if it is a play. */
export function ranksPlayed(action: string): string | undefined {
  return /^play:(.+)$/.exec(action)?.[1];
}

/** The ranks of each legal play, from weakest to strongest. */
export function playsOf(legal: readonly string[]): string[] {
  return legal.flatMap((action) => ranksPlayed(action) ?? []);
}

export function playToBeat({ history, to_beat }: View): Turn | undefined {
  return to_beat === null ? undefined : history[to_beat];
}

export function isNearlyOut(cardsLeft: number): boolean {
  return cardsLeft > 0 && cardsLeft <= FEW_CARDS;
}
