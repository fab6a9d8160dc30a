/** A rank and a suit, such as `Td`; or a joker, `B` or `R`. */
export type Card = string;

export type PlayKind =
  | 'solo'
  | 'pair'
  | 'trio'
  | 'trio_solo'
  | 'trio_pair'
  | 'solo_chain'
  | 'pair_chain'
  | 'trio_chain'
  | 'plane_solos'
  | 'plane_pairs'
  | 'four_solos'
  | 'four_pairs'
  | 'bomb'
  | 'rocket';

/** A question before the play. The action of the same name says yes to it, and a pass says no. */
export type Question = 'call' | 'rob' | 'double';

/** A bid, a yes, a pass or a play. Only a play has `cards` and `kind`. */
export interface Turn {
  seat: number;
  action: string;
  cards?: Card[];
  kind?: PlayKind;
  /** The question that a pass said no to. */
  declined?: Question;
}

export interface View {
  /** From low to high; null for a spectator. */
  hand: Card[] | null;
  counts: number[];
  landlord: number | null;
  kitty: Card[] | null;
  /** The present deal, from its first bid. */
  history: Turn[];
  /** `bid`, doubled for each bomb and rocket. A spring and the players' doubles are not in it. */
  multiplier: number;
  /** The top bid, or the stake that calling and robbing have made. */
  bid: number;
  bombs: number;
  spring: boolean;
  /** The index in `history` of the play to beat. */
  to_beat: number | null;
  deal: number;
  /** Every seat's cards, once the match is over and in a revealed replay. */
  hands: Card[][] | null;
  /** What the seat to act is asked, if anything. */
  question?: Question;
  /** By seat. Only a match with doubling has it. */
  doubled?: boolean[];
}

export interface Effects {
  cards?: Card[];
  kind?: PlayKind;
  redeal?: boolean;
}

export const PASS = 'pass';
export const BIDS = [1, 2, 3];
export const LAST_DEAL = 3;
/** A seat with no more cards than this is about to go out. */
export const FEW_CARDS = 2;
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
