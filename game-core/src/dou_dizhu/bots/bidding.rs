//! Bidding by what the evaluator makes of sampled deals, as the landlord and as a peasant.

use super::easy;
use super::hand_sampler::{Dealer, plausibility};
use super::networks::Networks;
use super::position::{Position, Value};
use crate::dou_dizhu::play_state::{LANDLORD, after};
use crate::dou_dizhu::public_state::{PublicState, SEATS};
use crate::dou_dizhu::ranks::Ranks;
use crate::seed::SeededRng;
use crate::{Effort, Seat};

pub const NORMAL_DEALS: u64 = 100;
pub const HARD_DEALS: u64 = 2_000;
/// The evaluator's runs for each deal: as the landlord and as a peasant.
const NODES_A_DEAL: u64 = 2;
/// The landlord's least expected win, from -1 to 1, for raising the stake to 2 and to 3.
const SURE_ENOUGH: [f32; 2] = [0.25, 0.45];

/// The most that the seat to act bids; 0 to pass. It never passes if that `would_abort` the match.
pub fn bid(
    hand: Ranks,
    public: &PublicState,
    would_abort: bool,
    most_deals: u64,
    effort: &Effort<'_>,
) -> (u8, u64) {
    let (as_landlord, as_peasant, deals) = prospects(hand, public, most_deals, effort);
    let top_bid = public.bidding.bid;
    let least = top_bid + 1;
    // The landlord plays for two stakes, and a higher bid than the peasant would.
    let wins_more = as_landlord.win > as_peasant.win;
    let earns_more =
        2.0 * f32::from(least) * as_landlord.points > f32::from(top_bid.max(1)) * as_peasant.points;
    let wanted = 1 + SURE_ENOUGH.iter().filter(|&&sure| as_landlord.win > sure).count() as u8;
    let most = if (wins_more && earns_more) || would_abort { wanted.max(least) } else { 0 };
    (most, deals * NODES_A_DEAL)
}

/// The mean values of taking the kitty and of leaving it, and the deals that they come from.
pub fn prospects(
    hand: Ranks,
    public: &PublicState,
    most_deals: u64,
    effort: &Effort<'_>,
) -> (Value, Value, u64) {
    let (networks, own) = (Networks::trained(), public.turn);
    let mut rng = SeededRng::from_number(effort.seed);
    let mut dealer = Dealer::new(hand, public);
    let (mut as_landlord, mut as_peasant, mut total) = (Value::default(), Value::default(), 0.0);
    let mut deals = 0;
    while deals == 0 || (deals < most_deals.min(effort.nodes / NODES_A_DEAL) && !(effort.stop)()) {
        let (hands, kitty) = dealer.deal(&mut rng);
        let landlords_value = |landlord: Seat| {
            networks.evaluate_with(&Position::with_landlord(landlord, hands, kitty), effort.maths)
        };
        let weight = plausibility(public, |seat| hands[seat]) as f32;
        as_landlord = as_landlord.plus(landlords_value(own), weight);
        if let Some(other) = other_landlord(public, &hands) {
            as_peasant = as_peasant.plus(landlords_value(other).for_role(after(LANDLORD)), weight);
        }
        total += weight;
        deals += 1;
    }
    let mean = |sum| Value::default().plus(sum, 1.0 / total);
    (mean(as_landlord), mean(as_peasant), deals)
}

/// Who is likely to be the landlord if this seat passes. With nobody, a new deal is worth nothing.
fn other_landlord(public: &PublicState, hands: &[Ranks; SEATS]) -> Option<Seat> {
    let bidding = &public.bidding;
    let later = (1..SEATS - bidding.passes_in_a_row).map(|step| (public.turn + step) % SEATS);
    let keenest = later.max_by_key(|&seat| easy::bid(hands[seat]));
    let outbidder = keenest.filter(|&seat| easy::bid(hands[seat]) > bidding.bid);
    outbidder.or((bidding.bid > 0).then_some(bidding.bidder))
}
