//! Who came to a made-up site, and what they played. It grows steadily, is busiest in the evening,
//! and has a few regulars with thousands of matches.

use fastrand::Rng;
use game_core::{GameId, Level};

const DAY_MS: f64 = 86_400_000.0;

pub struct User {
    pub created_at: i64,
    pub is_registered: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Occupant {
    /// An index into [`History::users`].
    User(usize),
    Bot(Level),
}

pub struct Seat {
    pub occupant: Occupant,
    /// Above 0 for a win, below for a loss.
    pub points: i64,
    pub waited_ms: Option<i64>,
}

pub struct Match {
    pub game: GameId,
    pub started_at: i64,
    pub ended_at: i64,
    pub moves: i64,
    pub is_rated: bool,
    pub seats: Vec<Seat>,
}

pub struct History {
    pub users: Vec<User>,
    /// In the order in which they ended.
    pub matches: Vec<Match>,
}

impl History {
    pub fn invent(users: usize, matches: usize, days: u32, now: i64, rng: &mut Rng) -> Self {
        let arrivals = times(users, days, now, rng).into_iter();
        let users: Vec<User> = arrivals
            .map(|created_at| User { created_at, is_registered: rng.f32() < 0.7 })
            .collect();
        let endings = times(matches, days, now, rng).into_iter();
        let matches = endings.map(|ended_at| invent_match(&users, ended_at, rng)).collect();
        Self { users, matches }
    }
}

/// Moments of the last `days` days, in order.
fn times(count: usize, days: u32, now: i64, rng: &mut Rng) -> Vec<i64> {
    let mut times = Vec::with_capacity(count);
    while times.len() < count {
        let at = now as f64 - (1.0 - rng.f64().powf(0.7)) * f64::from(days) * DAY_MS;
        // The peak is at noon in UTC, which is the evening in China.
        let activity = 0.6 - 0.4 * (at / DAY_MS * std::f64::consts::TAU).cos();
        if rng.f64() < activity {
            times.push(at as i64);
        }
    }
    times.sort_unstable();
    times
}

fn invent_match(users: &[User], ended_at: i64, rng: &mut Rng) -> Match {
    let favoured = rng.usize(..GameId::ALL.len()).min(rng.usize(..=GameId::ALL.len()));
    let game = GameId::ALL[favoured];
    let (seats, levels) = (game.info().seats, game.info().bot_levels);
    let arrived = users.partition_point(|user| user.created_at < ended_at).max(1);
    let is_queued = arrived >= seats && rng.bool();
    let level = levels[rng.usize(..levels.len())];

    let mut occupants = Vec::new();
    while occupants.len() < if is_queued { seats } else { 1 } {
        let user = Occupant::User(pick_user(arrived, rng));
        if !occupants.contains(&user) {
            occupants.push(user);
        }
    }
    occupants.resize(seats, Occupant::Bot(level));
    rng.shuffle(&mut occupants);

    let is_registered = |occupant: &Occupant| matches!(*occupant, Occupant::User(user) if users[user].is_registered);
    let is_rated = occupants.iter().all(is_registered);
    let points = score(&occupants, rng);
    let seat = |(occupant, points)| Seat {
        occupant,
        points,
        waited_ms: is_queued.then(|| rng.i64(200..20_000)),
    };
    let seats = occupants.into_iter().zip(points).map(seat).collect();
    let moves = rng.i64(10..90);
    Match {
        game,
        started_at: ended_at - moves * rng.i64(2_000..9_000),
        ended_at,
        moves,
        is_rated,
        seats,
    }
}

/// Half of the seats go to newcomers, and half to regulars, of whom the earliest play the most.
fn pick_user(arrived: usize, rng: &mut Rng) -> usize {
    if rng.bool() {
        arrived - 1 - (rng.f64().powi(5) * arrived as f64) as usize
    } else {
        (rng.f64().powi(3) * arrived as f64) as usize
    }
}

/// One seat wins or loses against all the others.
fn score(occupants: &[Occupant], rng: &mut Rng) -> Vec<i64> {
    let others = occupants.len() as i64 - 1;
    let strength = |seat: usize| match occupants[seat] {
        Occupant::Bot(Level::Easy) => 0.3,
        Occupant::Bot(Level::Hard) => 6.0,
        _ => 1.0,
    };
    let wins = rng.f64() * (strength(0) + strength(1)) < 1.05 * strength(0);
    let stake = if others == 1 && rng.f32() < 0.05 {
        0
    } else if wins {
        1
    } else {
        -1
    };
    (0..occupants.len()).map(|seat| if seat == 0 { stake * others } else { -stake }).collect()
}
