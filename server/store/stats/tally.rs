//! Sums over the matches of one game.

use game_core::{EndReason, Level};
use match_core::Verdict;
use serde::{Deserialize, Serialize};

use crate::base::time::Timestamp;

/// One seat of a match that has ended, with that match.
#[derive(sqlx::FromRow)]
pub struct EndedSeat {
    pub match_id: i64,
    pub game: String,
    started_at: Option<Timestamp>,
    pub ended_at: Timestamp,
    end_reason: String,
    moves: Option<i64>,
    bot: Option<String>,
    moved_first: bool,
    outcome: Option<String>,
    points: Option<i64>,
    waited_ms: Option<i64>,
}

/// An aborted match counts only for the waits in the queue that led to it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    pub matches: u64,
    pub milliseconds: u64,
    pub moves: u64,
    pub draws: u64,
    pub first_mover_wins: u64,
    /// Wins of one seat against all the others, in a game for more than two.
    pub landlord_wins: u64,
    pub queue_waits: u64,
    pub queue_milliseconds: u64,
    /// How people fared alone against bots, by the strongest of them.
    against_bots: Vec<(Level, Results)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Results {
    pub win: u64,
    pub lose: u64,
    pub draw: u64,
}

impl EndedSeat {
    fn had(&self, verdict: Verdict) -> bool {
        self.outcome.as_deref() == Some(verdict.into())
    }
}

impl Tally {
    /// `seats` are those of one match.
    pub fn count(&mut self, seats: &[EndedSeat]) {
        for waited in seats.iter().filter_map(|seat| seat.waited_ms) {
            self.queue_waits += 1;
            self.queue_milliseconds += waited.max(0) as u64;
        }
        let EndedSeat { started_at, ended_at, end_reason, moves, .. } = &seats[0];
        if end_reason == EndReason::Aborted.name() {
            return;
        }
        self.matches += 1;
        self.milliseconds += ended_at.since(started_at.unwrap_or(*ended_at)).as_millis() as u64;
        self.moves += moves.unwrap_or(0) as u64;
        self.draws += u64::from(seats.iter().any(|seat| seat.had(Verdict::Draw)));
        self.first_mover_wins +=
            u64::from(seats.iter().any(|it| it.moved_first && it.had(Verdict::Win)));
        // By points, since a seat that resigned has a loss on record even if its side won.
        let gainers = seats.iter().filter(|seat| seat.points > Some(0)).count();
        self.landlord_wins += u64::from(seats.len() > 2 && gainers == 1);

        let levels = seats.iter().filter_map(|seat| Level::from_name(seat.bot.as_deref()?));
        let people: Vec<&EndedSeat> = seats.iter().filter(|seat| seat.bot.is_none()).collect();
        if let ([person], Some(level)) = (&people[..], levels.max()) {
            let [win, lose, draw] =
                [Verdict::Win, Verdict::Lose, Verdict::Draw].map(|it| person.had(it).into());
            self.add_results(level, Results { win, lose, draw });
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.matches += other.matches;
        self.milliseconds += other.milliseconds;
        self.moves += other.moves;
        self.draws += other.draws;
        self.first_mover_wins += other.first_mover_wins;
        self.landlord_wins += other.landlord_wins;
        self.queue_waits += other.queue_waits;
        self.queue_milliseconds += other.queue_milliseconds;
        for &(level, results) in &other.against_bots {
            self.add_results(level, results);
        }
    }

    pub fn against(&self, level: Level) -> Results {
        let found = self.against_bots.iter().find(|(other, _)| *other == level);
        found.map(|&(_, results)| results).unwrap_or_default()
    }

    fn add_results(&mut self, level: Level, more: Results) {
        let results = entry(&mut self.against_bots, &level);
        results.win += more.win;
        results.lose += more.lose;
        results.draw += more.draw;
    }
}

/// The value for `key` in a list that is too short to be worth a map.
pub fn entry<'a, K: Clone + PartialEq, V: Default>(
    list: &'a mut Vec<(K, V)>,
    key: &K,
) -> &'a mut V {
    let index = list.iter().position(|(other, _)| other == key).unwrap_or_else(|| {
        list.push((key.clone(), V::default()));
        list.len() - 1
    });
    &mut list[index].1
}
