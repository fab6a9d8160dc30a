//! Fantasy Kill's tests, and what they share.

mod bots;
mod captures;
mod catalogue;
mod rules;
mod solver;
mod views;

use serde_json::{Value, json};

use super::FantasyKill;
use super::action::Action;
use super::card::{Card, Deck, Element};
use super::cell::Cell;
use super::options::Options;
use crate::game::Rules;
use crate::seed::SeededRng;
use crate::suite::Fixtures;
use crate::{GameId, Seed, Setup, Viewer};

fn setup(options: &Value) -> Setup {
    Setup::new(GameId::FantasyKill, options).unwrap()
}

fn options(choices: &Value) -> Options {
    Options::read(setup(choices).options()).unwrap()
}

/// A card from its top, right, bottom and left, and perhaps an element: `53A1` or `53A1 fire`.
fn card(text: &str) -> Card {
    let (edges, element) = text.split_once(' ').map_or((text, None), |(it, of)| (it, Some(of)));
    let edge = |side: usize| u8::from_str_radix(&edges[side..=side], 11).unwrap();
    let element = element.map(|name| serde_json::from_value(json!(name)).unwrap());
    let (top, right, bottom, left) = (edge(0), edge(1), edge(2), edge(3));
    Card { id: edges.into(), top, right, bottom, left, element }
}

/// It owes nothing to the catalogue, which may change. In half of the decks the edges are much
/// alike, so that Same and Plus are common.
fn random_deck(rng: &mut SeededRng) -> Deck {
    let values: &[char] = match rng.below(2) {
        0 => &['1', '2', '3', '4', '5', '6', '7', '8', '9', 'A'],
        _ => &['7', '8', '9', 'A'],
    };
    std::array::from_fn(|_| {
        let edges: String = (0..4).map(|_| rng.pick(values).unwrap()).collect();
        Card { element: Element::ALL.get(rng.below(6)).copied(), ..card(&edges) }
    })
}

/// A match after `placed` random cards.
fn random_state(choices: &Value, placed: usize, rng: &mut SeededRng) -> FantasyKill {
    let seed = Seed::from_bytes(std::array::from_fn(|_| rng.below(256) as u8));
    let mut state = FantasyKill::dealt(options(choices), &seed, [0, 1].map(|_| random_deck(rng)));
    for _ in 0..placed {
        let legal = state.view(Viewer::Revealed).legal(state.turn());
        state.apply(rng.pick(&legal).unwrap());
    }
    state
}

/// Every allowed combination of the options that bear on what a card takes.
fn every_way_of_taking() -> Vec<Value> {
    let mut all = vec![json!({})];
    let bears = ["chain", "same", "plus", "same_wall", "walls", "elements"];
    for option in Options::listed().into_iter().filter(|option| bears.contains(&option.name)) {
        let with_each_value = |choices: Value| {
            option.values.iter().map(move |value| {
                let mut choices = choices.clone();
                choices[option.name] = value.clone();
                choices
            })
        };
        all = all.into_iter().flat_map(with_each_value).collect();
    }
    all.retain(|choices| Setup::new(GameId::FantasyKill, choices).is_ok());
    all
}

impl Fixtures for FantasyKill {
    fn redraw_secrets(&self, viewer: Viewer, rng: &mut SeededRng) -> Self {
        let mut redrawn = self.clone();
        // The loser's five are shown as prizes.
        let is_secret = |seat| {
            let shows_prizes = self.picker() == Some(1 - seat);
            !self.options.open && viewer != Viewer::Seat(seat) && !shows_prizes
        };
        for seat in (0..2).filter(|&seat| is_secret(seat)) {
            for dealt in self.round.hands[seat].iter().filter(|it| !self.shown.contains(it)) {
                redrawn.decks[dealt.seat][dealt.place] = random_deck(rng)[0].clone();
            }
        }
        redrawn
    }

    fn actions_to_try() -> Vec<Action> {
        let with = |index| Cell::all().map(move |cell| Action::Place(index, cell));
        (0..7).flat_map(|index| with(index).chain([Action::Take(index)])).collect()
    }

    fn sample_brought(rng: &mut SeededRng) -> Value {
        json!(random_deck(rng))
    }
}
