import type { Club, ClubMember } from '../api/types';

/** What every page of a club is given. */
export interface ClubView {
  club: Club;
  members: ClubMember[];
  /** Loads both again, after a change. */
  reload: () => void;
}
