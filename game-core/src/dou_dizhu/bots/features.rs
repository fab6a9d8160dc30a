//! The networks' inputs. Each is on or off, and few are on. The weights depend on their order.

use super::position::Position;
use super::split::Split;
use crate::dou_dizhu::play::{Play, PlayKind};
use crate::dou_dizhu::play_state::{
    LANDLORD, Move, PlayState, PlayerRecord, ROLES, Role, after, are_allies, before,
};
use crate::dou_dizhu::ranks::{RANKS, Rank, Ranks};

/// How many inputs [`InformationSet::features`] has, that and [`InformationSet::features_of`]
/// together, and [`of_position`].
pub const INFO_SET_INPUTS: usize = 701;
pub const MOVE_INPUTS: usize = 1113;
pub const POSITION_INPUTS: usize = 681;

const MOST_ON: usize = 94;
/// Solos, pairs, trios, chains and explosives: the kinds whose ranks mean much the same.
const FAMILIES: usize = 5;

/// The inputs that are on. It is written group by group, each after the last one's end.
#[derive(Clone)]
pub struct Features {
    on: [u16; MOST_ON],
    len: u16,
    next_group: u16,
}

impl Features {
    fn starting_at(first_group: usize) -> Self {
        Self { on: [0; MOST_ON], len: 0, next_group: first_group as u16 }
    }

    pub fn on(&self) -> &[u16] {
        &self.on[..self.len.into()]
    }

    #[inline(always)]
    fn group(&mut self, size: usize, on: impl IntoIterator<Item = usize>) {
        for index in on {
            self.on[usize::from(self.len)] = self.next_group + index.min(size - 1) as u16;
            self.len += 1;
        }
        self.next_group += size as u16;
    }

    /// The last input of the group stands for all greater numbers too.
    fn number(&mut self, size: usize, number: usize) {
        self.group(size, [number]);
    }

    fn two_numbers(&mut self, (rows, columns): (usize, usize), row: usize, column: usize) {
        self.number(rows * columns, row.min(rows - 1) * columns + column.min(columns - 1));
    }

    fn flag(&mut self, is_on: bool) {
        self.group(1, is_on.then_some(0));
    }

    fn cards(&mut self, cards: Ranks) {
        self.group(RANKS * 4, cards.ranks().map(|rank| rank * 4 + cards.count(rank) - 1));
    }

    fn kind_and_rank(&mut self, play: Option<(PlayKind, Rank)>) {
        self.group(FAMILIES * RANKS, play.map(|(kind, rank)| family(kind) * RANKS + rank));
    }

    fn play(&mut self, play: Option<Play>) {
        self.number(PlayKind::COUNT + 1, play.map_or(PlayKind::COUNT, |play| play.kind as usize));
        self.group(6, play.and_then(|play| play.cards.len().checked_sub(5)));
        self.kind_and_rank(play.map(|play| (play.kind, play.rank())));
    }

    fn table(&mut self, play_state: &PlayState) {
        self.play(play_state.to_beat());
        self.flag(play_state.table.is_some_and(|(_, owner)| owner == after(play_state.mover)));
        self.flag(play_state.is_spring_for(LANDLORD));
        self.flag(play_state.is_spring_for(after(LANDLORD)));
    }

    fn player_record(&mut self, player: &PlayerRecord) {
        self.cards(player.played);
        self.number(21, player.cards_left.into());
        for rank in player.declined {
            self.group(RANKS, rank.map(usize::from));
        }
        self.kind_and_rank(player.lead.map(|(kind, rank)| (kind, rank.into())));
    }

    /// How a hand will play out against the best solo and pair that its opponents may hold.
    fn prospects(&mut self, hand: Ranks, split: &Split, threats: Threats) {
        let safe_solos = split.solos.upwards_from(threats.solo);
        let safe_pairs = split.pairs.upwards_from(threats.pair);
        let (weak_solos, weak_pairs) = (split.solos - safe_solos, split.pairs - safe_pairs);
        let safe = safe_solos.len() + safe_pairs.len();
        self.number(21, hand.len());
        self.two_numbers((9, 3), split.plays, split.explosives);
        self.two_numbers((7, 4), split.plays - safe, hand.upwards_from(threats.solo).len());
        self.two_numbers((6, 4), weak_solos.len(), weak_pairs.len());
        // One weak play can be kept for last, so it is the second that needs help.
        self.group(RANKS, (weak_solos + weak_pairs).ranks().nth(1));
        self.group(RANKS, split.solos.lowest());
    }
}

fn family(kind: PlayKind) -> usize {
    match kind {
        PlayKind::Solo => 0,
        PlayKind::Pair => 1,
        PlayKind::Trio | PlayKind::TrioSolo | PlayKind::TrioPair => 2,
        PlayKind::Bomb | PlayKind::Rocket => 4,
        _ => 3,
    }
}

/// The highest solo and pair among some cards.
#[derive(Clone, Copy)]
struct Threats {
    solo: Rank,
    pair: Rank,
}

impl Threats {
    fn among(hands: &[Ranks]) -> Self {
        let highest = |width| {
            hands.iter().filter_map(|hand| hand.at_least(width).highest()).max().unwrap_or(0)
        };
        Self { solo: highest(1), pair: highest(2) }
    }
}

/// All that the player to move knows. It holds no other hand, so a choice cannot depend on one.
pub struct InformationSet<'a> {
    pub hand: Ranks,
    pub play_state: &'a PlayState,
    pub unseen: Ranks,
    split: Split,
    threats: Threats,
    /// The most cards that an opponent holds.
    longest_reply: usize,
}

impl<'a> InformationSet<'a> {
    pub fn new(hand: Ranks, play_state: &'a PlayState) -> Self {
        let unseen = play_state.unseen(hand);
        let opponents = (0..ROLES).filter(|&role| !are_allies(role, play_state.mover));
        let longest_reply = opponents.map(|role| play_state.cards_left(role)).max().unwrap_or(0);
        let mut threats = Threats::among(&[unseen]);
        if longest_reply < 2 {
            threats.pair = 0;
        }
        Self { hand, play_state, unseen, split: Split::of(hand), threats, longest_reply }
    }

    /// What is the same for every move.
    pub fn features(&self) -> Features {
        let (play_state, mover) = (self.play_state, self.play_state.mover);
        let mut features = Features::starting_at(0);
        features.number(ROLES, mover);
        features.cards(self.hand);
        features.cards(self.unseen);
        features.cards(if mover == LANDLORD { Ranks::NONE } else { play_state.kitty });
        features.player_record(&play_state.players[after(mover)]);
        features.player_record(&play_state.players[before(mover)]);
        features.table(play_state);
        let may_meet_rocket = self.unseen.contains(Ranks::JOKERS);
        features.two_numbers((4, 2), self.unseen.at_least(4).len(), may_meet_rocket.into());
        features.number(9, self.split.plays);
        debug_assert_eq!(usize::from(features.next_group), INFO_SET_INPUTS);
        features
    }

    /// What one move adds: its cards, how safe it is, and the hand that it leaves.
    pub fn features_of(&self, next: Move) -> Features {
        let cards = next.map_or(Ranks::NONE, |play| play.cards);
        let left = self.hand - cards;
        let split = if next.is_some() { Split::of(left) } else { self.split };
        let mut features = Features::starting_at(INFO_SET_INPUTS);
        // There are ten ways to take one to four cards out of as many or more.
        let taking = |rank: Rank| {
            let held = self.hand.count(rank);
            rank * 10 + held * (held - 1) / 2 + left.count(rank)
        };
        features.group(RANKS * 10, cards.ranks().map(taking));
        features.play(next);
        let safety = |play: Play| family(play.kind) * 5 + self.ranks_that_beat(play).min(4);
        features.group(FAMILIES * 5, next.map(safety));
        features.number(6, (split.plays + 2).saturating_sub(self.split.plays));
        features.prospects(left, &split, self.threats);
        features
            .group(FAMILIES, next.filter(|&play| can_retake(left, play)).map(|it| family(it.kind)));
        debug_assert_eq!(usize::from(features.next_group), MOVE_INPUTS);
        features
    }

    fn ranks_that_beat(&self, play: Play) -> usize {
        if play.cards.len() > self.longest_reply {
            return 0;
        }
        higher_starts(self.unseen, play).len()
    }
}

/// The ranks at which `cards` have the main part of a higher play of the same shape.
fn higher_starts(cards: Ranks, play: Play) -> Ranks {
    cards.chain_starts(play.kind.pattern().width, play.length()).upwards_from(play.rank() + 1)
}

fn can_retake(hand: Ranks, play: Play) -> bool {
    hand.len() >= play.cards.len() && !higher_starts(hand, play).is_empty()
}

/// The inputs of the evaluator, which sees all three hands.
pub fn of_position(position: &Position) -> Features {
    let Position { hands, play_state } = position;
    let mut features = Features::starting_at(0);
    let threats_to = |role: Role| match role {
        LANDLORD => Threats::among(&hands[1..]),
        _ => Threats::among(&hands[..1]),
    };
    for (role, &hand) in hands.iter().enumerate() {
        features.cards(hand);
        features.prospects(hand, &Split::of(hand), threats_to(role));
    }
    features.table(play_state);
    let highest_reply = |hand: Ranks| higher_starts(hand, play_state.to_beat()?).highest();
    let replies = hands.map(highest_reply);
    for reply in replies {
        features.two_numbers(
            (2, 2),
            reply.is_some().into(),
            (Some(&reply) == replies.iter().max()).into(),
        );
    }
    debug_assert_eq!(usize::from(features.next_group), POSITION_INPUTS);
    features
}
