//! What one user owns, and the decks that can be made of it.

use std::cmp::Reverse;
use std::collections::HashMap;

use game_core::cards::{self, DECK_SIZE, Listing};
use sha2::{Digest, Sha256};

use crate::base::problem::{Problem, Result};

pub type Deck = Vec<&'static Listing>;

/// Copies, by card id.
pub type Counts = HashMap<String, usize>;

#[derive(Default)]
pub struct Collection {
    /// Besides one of each starter.
    pub won: Counts,
    /// As stored. The catalogue may have changed since.
    pub saved_deck: Vec<String>,
    /// The copies that are in live matches with trades, starters too.
    pub in_play: Counts,
}

fn count(counts: &Counts, listing: &Listing) -> usize {
    counts.get(&*listing.card.id).copied().unwrap_or(0)
}

fn copies_in(deck: &[&Listing], listing: &Listing) -> usize {
    deck.iter().filter(|it| it.card.id == listing.card.id).count()
}

pub fn card_ids(deck: &[&Listing]) -> Vec<String> {
    deck.iter().map(|listing| listing.card.id.to_string()).collect()
}

impl Collection {
    pub fn copies(&self, listing: &Listing) -> usize {
        count(&self.won, listing) + usize::from(listing.starter)
    }

    /// The copies that a live match could take away. A starter is never lost, so never staked.
    pub fn staked(&self, listing: &Listing) -> usize {
        if listing.starter { 0 } else { count(&self.in_play, listing) }
    }

    fn unstaked(&self, listing: &Listing) -> usize {
        self.copies(listing).saturating_sub(self.staked(listing))
    }

    /// The saved deck, with the best starters that it lacks in the places of cards that are gone.
    pub fn deck(&self) -> Deck {
        let mut kept = Deck::new();
        let places: [Option<&Listing>; DECK_SIZE] = std::array::from_fn(|place| {
            let listing = cards::listing(self.saved_deck.get(place)?);
            let owned = listing.filter(|it| copies_in(&kept, it) < self.copies(it));
            kept.extend(owned);
            owned
        });
        let is_spare = |listing: &&Listing| listing.starter && copies_in(&kept, listing) == 0;
        let mut spares: Deck = cards::catalogue().iter().filter(is_spare).collect();
        spares.sort_by_key(|listing| Reverse(listing.tier));
        let mut spares = spares.into_iter();
        places.into_iter().filter_map(|owned| owned.or_else(|| spares.next())).collect()
    }

    /// The deck that `ids` name, if this collection has its cards.
    pub fn check_deck(&self, ids: &[String]) -> Result<Deck> {
        let refuse = |reason, detail| Problem::invalid("cards", detail).with_reason(reason);
        if ids.len() != DECK_SIZE {
            let detail = format!("a deck has {DECK_SIZE} cards, not {}", ids.len());
            return Err(refuse("wrong_count", detail));
        }
        let find = |id: &String| {
            cards::listing(id).ok_or_else(|| refuse("unknown_card", format!("no card is {id:?}")))
        };
        let deck: Deck = ids.iter().map(find).collect::<Result<_>>()?;
        match deck.iter().find(|listing| copies_in(&deck, listing) > self.copies(listing)) {
            Some(listing) => {
                let (wanted, owned) = (copies_in(&deck, listing), self.copies(listing));
                let detail =
                    format!("the deck has {wanted} of {}; you own {owned}", listing.card.id);
                Err(refuse("not_owned", detail))
            }
            None => Ok(deck),
        }
    }

    pub fn can_stake(&self, deck: &[&Listing]) -> bool {
        deck.iter().all(|listing| copies_in(deck, listing) <= self.unstaked(listing))
    }

    /// Five copies at random; for a match with trades, of those that no other has staked. The seed
    /// gives each copy its place in the pile, so a card more or less leaves the rest as they were.
    pub fn draw(&self, to_stake: bool, seed: u64) -> Deck {
        let available = |it: &Listing| if to_stake { self.unstaked(it) } else { self.copies(it) };
        let copies = |listing| (0..available(listing)).map(move |copy| (listing, copy));
        let mut pile: Vec<(&Listing, usize)> = cards::catalogue().iter().flat_map(copies).collect();
        pile.sort_by_cached_key(|(listing, copy)| {
            <[u8; 32]>::from(Sha256::digest(format!("{seed} {} {copy}", listing.card.id)))
        });
        pile.into_iter().take(DECK_SIZE).map(|(listing, _)| listing).collect()
    }

    /// Takes one copy of a card away, unless it is a starter. True if it did.
    pub fn lose(&mut self, id: &str) -> bool {
        let is_starter = cards::listing(id).is_some_and(|listing| listing.starter);
        let copies = self.won.get_mut(id).filter(|copies| **copies > 0 && !is_starter);
        copies.map(|copies| *copies -= 1).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owning(won: &[(&str, usize)], deck: &str) -> Collection {
        Collection {
            won: won.iter().map(|&(id, copies)| (id.to_owned(), copies)).collect(),
            saved_deck: deck.split_whitespace().map(str::to_owned).collect(),
            in_play: Counts::new(),
        }
    }

    #[test]
    fn a_starter_takes_the_place_of_a_card_that_is_lost_or_has_left_the_catalogue() {
        let deck = "ember-fox retired-card ember-fox bamboo-beetle bell-cat";
        let mut collection = owning(&[("ember-fox", 2), ("retired-card", 1)], deck);
        let mended = "ember-fox hearth-cat ember-fox bamboo-beetle bell-cat";
        assert_eq!(card_ids(&collection.deck()).join(" "), mended);

        assert!(collection.lose("ember-fox") && !collection.lose("bell-cat"));
        let mended = "ember-fox hearth-cat moon-rabbit bamboo-beetle bell-cat";
        assert_eq!(card_ids(&collection.deck()).join(" "), mended);
        assert!(collection.lose("ember-fox") && !collection.lose("ember-fox"));
    }

    #[test]
    fn each_copy_can_be_staked_once_and_a_draw_leaves_the_staked_out() {
        let mut collection = owning(&[("ember-fox", 2)], "ember-fox");
        let (deck, fox) = (collection.deck(), cards::listing("ember-fox").unwrap());
        for (matches, is_free) in [(0, true), (1, true), (2, false)] {
            collection.in_play = card_ids(&deck).into_iter().map(|id| (id, matches)).collect();
            assert_eq!(collection.can_stake(&deck), is_free);
            let most_drawn = |to_stake| {
                (0..300).map(|seed| copies_in(&collection.draw(to_stake, seed), fox)).max()
            };
            assert_eq!([most_drawn(true), most_drawn(false)], [Some(2 - matches), Some(2)]);
        }
    }
}
