//! Seeded random games, with every promise of the traits checked at every turn.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Fixtures, random_seed};
use crate::game::SeatKnowledge;
use crate::seed::SeededRng;
use crate::{Effort, EndReason, Seat, Setup, Table, Viewer};

const GAMES: u64 = 40;
/// The bots take most of the time.
const GAMES_WITH_BOTS: u64 = 12;
const MOST_TURNS: usize = 2_000;

/// One line of a match's log.
enum LogEntry {
    Act(String),
    TimeOut(Option<String>),
    Resign(Seat),
}

pub fn check<G: Fixtures>(setup: &Setup) {
    let options = G::options(setup.options(), setup.rules_version()).unwrap();
    let mut reasons = BTreeSet::new();
    for number in 0..GAMES {
        println!("{setup:?}, game {number}");
        let mut game =
            RandomGame::<G> { setup, options: &options, rng: SeededRng::from_number(number) };
        // Most games are played out; the rest are cut short by the clock or a resignation.
        reasons.insert(game.play(number % 4 == 0, number < GAMES_WITH_BOTS).name());
    }
    assert!(reasons.contains("rules") && (reasons.len() > 1) != G::HAS_AUTOPLAY, "{reasons:?}");
}

struct RandomGame<'a, G: Fixtures> {
    setup: &'a Setup,
    options: &'a G::Options,
    rng: SeededRng,
}

impl<G: Fixtures> RandomGame<'_, G> {
    fn play(&mut self, with_forfeits: bool, with_bots: bool) -> EndReason {
        let seats = G::info().seats;
        let seed = random_seed(&mut self.rng);
        let brought: Vec<Value> = (0..seats).map(|_| G::sample_brought(&mut self.rng)).collect();
        let mut state =
            G::deal(self.options, &seed, serde_json::from_value(json!(brought)).unwrap());
        let mut timeouts = vec![0; seats];
        let mut log = Vec::new();
        while state.outcome().is_none() {
            assert!(log.len() < MOST_TURNS, "the game does not end");
            self.check_views(&state);
            self.check_legal_list(&state);
            if with_bots {
                self.check_bots(&state);
            }
            let step = self.advance(&mut state, &mut timeouts, with_forfeits);
            log.push((step, state.clone()));
        }
        self.check_views(&state);

        let outcome = state.outcome().unwrap();
        assert_eq!(outcome.scores.len(), seats);
        assert!(outcome.winners.iter().all(|&winner| winner < seats));
        check_replay(self.setup.deal(&seed, &brought).unwrap(), &log);
        outcome.reason
    }

    fn advance(&mut self, state: &mut G, timeouts: &mut [u32], with_forfeits: bool) -> LogEntry {
        let seat = state.turn();
        let view = state.view(Viewer::Seat(seat));
        let luck = if with_forfeits { self.rng.below(60) } else { usize::MAX };
        if luck == 0 && !state.is_decided() {
            let quitter = self.rng.below(timeouts.len());
            state.forfeit(quitter, EndReason::Resignation);
            return LogEntry::Resign(quitter);
        }
        if luck < 6 {
            timeouts[seat] += 1;
            let forced = G::on_timeout(self.known(&view, seat), timeouts[seat]);
            match &forced {
                Some(action) => drop(state.apply(action)),
                None => state.forfeit(seat, EndReason::Timeout),
            }
            return LogEntry::TimeOut(forced.map(|action| action.to_string()));
        }
        let legal = G::legal(self.known(&view, seat));
        let action = self.rng.pick(&legal).expect("a live game has a legal action");
        state.apply(action);
        LogEntry::Act(action.to_string())
    }

    /// Views survive JSON, and do not change when what they hide is dealt again.
    fn check_views(&mut self, state: &G) {
        let players = (0..G::info().seats).map(Viewer::Seat);
        for viewer in players.chain([Viewer::Spectator, Viewer::Revealed]) {
            let view = state.view(viewer);
            let text = serde_json::to_string(&view).unwrap();
            assert_eq!(G::read_view(self.options, &text.parse().unwrap()).unwrap(), view);
            let mut written = Vec::new();
            G::write_view(&view, &mut written);
            assert_eq!(String::from_utf8(written).unwrap(), text);
            if viewer != Viewer::Revealed && state.outcome().is_none() {
                let redrawn = state.redraw_secrets(viewer, &mut self.rng);
                assert_eq!(serde_json::to_string(&redrawn.view(viewer)).unwrap(), text);
                assert_eq!((redrawn.turn(), redrawn.scores()), (state.turn(), state.scores()));
            }
        }
    }

    /// The list and the legality test agree, and every listed action can be applied.
    fn check_legal_list(&self, state: &G) {
        let seat = state.turn();
        let view = state.view(Viewer::Seat(seat));
        let legal = G::legal(self.known(&view, seat));
        let names: BTreeSet<String> = legal.iter().map(ToString::to_string).collect();
        assert_eq!(names.len(), legal.len(), "the legal list repeats itself");
        let mut written = Vec::new();
        G::write_legal(self.known(&view, seat), &mut written);
        let written: Vec<String> = serde_json::from_slice(&written).unwrap();
        assert_eq!(written, legal.iter().map(ToString::to_string).collect::<Vec<_>>());
        for action in legal.iter().chain(&G::actions_to_try()) {
            let name = action.to_string();
            let allowed = G::check(self.known(&view, seat), action).is_ok();
            assert_eq!(allowed, names.contains(&name), "{name} in {view:?}");
        }
        for name in &names {
            assert_eq!(&self.setup.canonical(&name.to_uppercase()).unwrap(), name);
            let mut next = state.clone();
            next.apply(&name.parse().unwrap());
            assert_ne!(&next, state, "{name} did nothing");
        }
    }

    /// Bots play legally and repeatably, given nothing but the JSON that a client gets.
    fn check_bots(&mut self, state: &G) {
        let seat = state.turn();
        let view = state.view(Viewer::Seat(seat));
        let sight = self.setup.sight(seat, &json!(view)).unwrap();
        let mut effort = Effort::new(self.rng.below(1 << 30) as u64);
        effort.nodes = 200;
        for &level in G::info().bot_levels {
            let (action, _) = G::choose(self.known(&view, seat), level, &effort).unwrap();
            assert_eq!(sight.check(&action.to_string()), Ok(()));
            assert_eq!(sight.choose(level, &effort).unwrap().action, action.to_string());
        }
    }

    fn known<'a>(&'a self, view: &'a G::View, seat: Seat) -> SeatKnowledge<'a, G> {
        SeatKnowledge { options: self.options, view, seat }
    }
}

/// The log, as text, takes a fresh table through the same states; then the table takes no more.
fn check_replay<G: Fixtures>(mut table: Table, log: &[(LogEntry, G)]) {
    for (step, expected) in log {
        assert!(table.play("no such action").is_err());
        match step {
            LogEntry::Act(action) => assert_eq!(&table.play(action).unwrap().action, action),
            LogEntry::TimeOut(forced) => drop(table.time_out(forced.as_deref()).unwrap()),
            LogEntry::Resign(seat) => table.resign(*seat).unwrap(),
        }
        let revealed = serde_json::to_string(&expected.view(Viewer::Revealed)).unwrap();
        assert_eq!(table.view(Viewer::Revealed).get(), revealed);
        assert_eq!(table.outcome(), expected.outcome());
    }
    assert_eq!(table.turn(), None);
    assert!(table.resign(0).is_err() && table.time_out(None).is_err() && table.abort().is_err());
    for action in G::actions_to_try() {
        assert!(table.play(&action.to_string()).is_err());
    }
}
