import type { components } from './schema';

export type Schemas = components['schemas'];

export type Session = Schemas['Session'];
export type User = Schemas['User'];
export type BlockedPlayer = Schemas['Blocked'];
export type ChildModeStatus = Schemas['ChildMode'];
export type ChallengeTerms = Schemas['LastTerms'];
export type Club = Schemas['Club'];
export type ClubMember = Schemas['PresentMember'];
export type ClubLogLine = Schemas['ClubLogLine'];
export type MemberTotals = Schemas['MemberTotals'];
export type EarnedStars = Schemas['Progress'];
export type SignInCard = Schemas['SignInCard'];
export type UnderstoodList = Schemas['UnderstoodList'];
export type Tournament = Schemas['Tournament'];
export type TournamentOutline = Schemas['TournamentOutline'];
export type Standing = Schemas['TournamentStanding'];
export type Friend = Schemas['Friend'];
export type FriendCodeOwner = Schemas['CodeOwner'];
export type FriendGames = Schemas['GamesWithFriend'];
export type GameInfo = Schemas['Game'];
export type GameRecord = Schemas['Record'];
export type Hint = Schemas['Hint'];
export type Invite = Schemas['Invite'];
export type LobbyPage = Schemas['Lobby'];
export type Match = Schemas['Match'];
export type MatchForm = Schemas['MatchForm'];
export type MatchResult = Schemas['MatchResult'];
export type MatchSeat = Schemas['MatchSeat'];
export type MatchSummary = Schemas['MatchSummary'];
export type Notification = Schemas['Notification'];
export type NotificationPage = Schemas['Notifications'];
export type Phrase = Schemas['Phrase'];
export type Profile = Schemas['Profile'];
export type QueueStatus = Schemas['QueueStatus'];
export type RatingChange = Schemas['RatingChange'];
export type Replay = Schemas['Replay'];
export type Review = Schemas['Review'];
export type GradedMove = Schemas['GradedMove'];
export type LeaderboardPage = Schemas['Leaderboard'];
export type SeatRating = Schemas['SeatRating'];
export type SeatSummary = Schemas['SeatSummary'];

export type Command = Schemas['Command'];
export type Grade = Schemas['Grade'];
export type ReportReason = Schemas['ReportReason'];

/** The latest action, with the effects that its game defines. */
export type LastAction<Effects = unknown> = Omit<Schemas['LastAction'], 'effects'> & {
  effects: Effects;
};

/** What REST problems and socket errors have in common. The client makes some of its own too. */
export type Refusal = Pick<Schemas['Problem'], 'code' | 'field' | 'reason' | 'retry_after'> & {
  detail?: string;
};
