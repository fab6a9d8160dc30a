//! What everyone at the table knows of the play, once there is a landlord.

use super::play::{Play, PlayKind};
use super::ranks::{Rank, Ranks};

/// A place in the order of play: the landlord, the peasant after it and the peasant before it.
pub type Role = usize;

pub const LANDLORD: Role = 0;
pub const ROLES: usize = 3;
pub const HAND_SIZE: usize = 17;
pub const KITTY_SIZE: usize = 3;

/// A play, or `None` for a pass.
pub type Move = Option<Play>;

pub fn after(role: Role) -> Role {
    (role + 1) % ROLES
}

pub fn before(role: Role) -> Role {
    (role + ROLES - 1) % ROLES
}

pub fn are_allies(one: Role, other: Role) -> bool {
    (one == LANDLORD) == (other == LANDLORD)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayState {
    pub mover: Role,
    /// The play to beat, and whose it is.
    pub table: Option<(Play, Role)>,
    pub players: [PlayerRecord; ROLES],
    /// The kitty's cards that the landlord must still hold.
    pub kitty: Ranks,
    /// The bombs and rockets so far.
    pub bombs_played: u32,
}

/// What one player has been seen to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    pub played: Ranks,
    pub cards_left: u8,
    pub plays: u8,
    /// The lowest solo, pair and trio of an opponent's that it let go by.
    pub declined: [Option<u8>; 3],
    /// The kind and rank of its latest lead.
    pub lead: Option<(PlayKind, u8)>,
}

impl PlayState {
    pub fn new(kitty: Ranks) -> Self {
        let mut players =
            [PlayerRecord { cards_left: HAND_SIZE as u8, ..PlayerRecord::default() }; ROLES];
        players[LANDLORD].cards_left += KITTY_SIZE as u8;
        Self { mover: LANDLORD, table: None, players, kitty, bombs_played: 0 }
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.table.map(|(play, _)| play)
    }

    /// Whether the play to beat is that of the mover's partner.
    pub(super) fn follows_partner(&self) -> bool {
        self.table.is_some_and(|(_, owner)| are_allies(owner, self.mover))
    }

    pub fn cards_left(&self, role: Role) -> usize {
        self.players[role].cards_left.into()
    }

    /// The cards that are neither played nor in `hand`.
    pub fn unseen(&self, hand: Ranks) -> Ranks {
        self.players.iter().fold(Ranks::DECK - hand, |left, player| left - player.played)
    }

    /// The player whose hand is empty.
    pub fn winner(&self) -> Option<Role> {
        self.players.iter().position(|player| player.cards_left == 0)
    }

    /// Whether a win by `winner`'s side, were it to come now, would be a spring.
    pub fn is_spring_for(&self, winner: Role) -> bool {
        match winner {
            LANDLORD => self.players[1].plays + self.players[2].plays == 0,
            _ => self.players[LANDLORD].plays <= 1,
        }
    }

    /// Takes a legal move.
    pub fn advance(&mut self, next: Move) {
        let mover = self.mover;
        self.mover = after(mover);
        let player = &mut self.players[mover];
        match (next, self.table) {
            (Some(play), table) => {
                player.played = player.played + play.cards;
                player.cards_left -= play.cards.len() as u8;
                player.plays += 1;
                if table.is_none() {
                    player.lead = Some((play.kind, play.rank() as u8));
                }
                if mover == LANDLORD && !self.kitty.is_empty() {
                    self.kitty = self.kitty.saturating_sub(play.cards);
                }
                self.bombs_played += u32::from(play.is_explosive());
                self.table = Some((play, mover));
            }
            (None, Some((play, owner))) => {
                if !are_allies(mover, owner) && play.kind <= PlayKind::TrioPair {
                    player.decline(play.kind.pattern().width, play.rank());
                }
                if owner == self.mover {
                    self.table = None;
                }
            }
            (None, None) => unreachable!("a leader may not pass"),
        }
    }
}

impl PlayerRecord {
    fn decline(&mut self, width: usize, rank: Rank) {
        let lowest = &mut self.declined[width - 1];
        *lowest = Some(lowest.unwrap_or(u8::MAX).min(rank as u8));
    }
}
