//! A made-up site, as a file for `ambush import`. Its matches have results but no logs, so they
//! have no replays.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use fastrand::Rng;
use game_core::{GameId, Setup};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::history::{History, Match, Occupant, Seat};
use crate::Result;

/// Every later release imports this schema.
const SCHEMA: u32 = 31;
const QUARTER_MS: i64 = 15 * 60 * 1000;
const NAMES: [&str; 6] = ["otter", "badger", "heron", "小熊猫", "松鼠", "刺猬"];

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    users: u32,
    #[arg(long, default_value_t = 1_000_000)]
    matches: usize,
    /// How old the site is
    #[arg(long, default_value_t = 365)]
    days: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let rng = &mut Rng::with_seed(options.seed);
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as i64;
    let history = History::invent(options.users as usize, options.matches, options.days, now, rng);
    let mut file = Export {
        output: BufWriter::new(File::create_new(&options.file)?),
        hash: Sha256::new(),
        rows: 0,
    };
    file.line(&json!({"ambush_export": 1, "schema": SCHEMA, "created_at": "no real time"}))?;
    write_users(&mut file, &history, rng)?;
    write_activity(&mut file, &history)?;
    write_matches(&mut file, &history, rng)?;
    write_records(&mut file, &history)?;
    write_ratings(&mut file, &history, rng)?;
    file.line(&json!({"sha256": hex::encode(file.hash.clone().finalize())}))?;
    file.output.flush()?;
    Ok(format!("wrote {} rows to {}", file.rows, options.file.display()))
}

struct Export {
    output: BufWriter<File>,
    hash: Sha256,
    rows: usize,
}

impl Export {
    fn table(
        &mut self,
        table: &str,
        columns: &str,
        count: usize,
        mut rows: impl Iterator<Item = Value>,
    ) -> Result<()> {
        let columns: Vec<&str> = columns.split_whitespace().collect();
        self.line(&json!({"table": table, "columns": columns, "rows": count}))?;
        self.rows += count;
        rows.try_for_each(|row| self.line(&row))
    }

    fn line(&mut self, value: &Value) -> Result<()> {
        let line = format!("{value}\n");
        self.hash.update(&line);
        Ok(self.output.write_all(line.as_bytes())?)
    }
}

fn public_id(rng: &mut Rng) -> String {
    const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
    (0..20).map(|_| char::from(ALPHABET[rng.usize(..ALPHABET.len())])).collect()
}

/// With each one's internal id.
fn users_in(table: &Match) -> impl Iterator<Item = (usize, &Seat)> {
    table.seats.iter().filter_map(|seat| match seat.occupant {
        Occupant::User(index) => Some((index + 1, seat)),
        Occupant::Bot(_) => None,
    })
}

fn write_users(file: &mut Export, history: &History, rng: &mut Rng) -> Result<()> {
    let rows = (1..).zip(&history.users).map(|(id, user)| {
        let name = format!("{}{id}", NAMES[rng.usize(..NAMES.len())]);
        let registered_at = user.is_registered.then_some(user.created_at);
        let email = registered_at.map(|_| format!("user{id}@example.com"));
        // As long as a real hash, but no password has it.
        let hash = registered_at.map(|_| {
            format!("$argon2id$v=19$m=19456,t=2,p=1${}${}", "A".repeat(22), "A".repeat(43))
        });
        json!([
            id,
            public_id(rng),
            name,
            name,
            email,
            email,
            hash,
            "player",
            user.created_at,
            registered_at
        ])
    });
    let columns = "id public_id nickname nickname_key email email_key password_hash role created_at registered_at";
    file.table("users", columns, history.users.len(), rows)
}

fn write_activity(file: &mut Export, history: &History) -> Result<()> {
    let arrivals = (1..).zip(&history.users).map(|(id, user)| (id, user.created_at));
    let play = history.matches.iter().flat_map(|table| {
        users_in(table).flat_map(|(id, _)| [(id, table.started_at), (id, table.ended_at)])
    });
    let quarters: BTreeSet<_> =
        arrivals.chain(play).map(|(id, at)| (id, at / QUARTER_MS * QUARTER_MS)).collect();
    file.table(
        "user_activity",
        "user_id quarter_at",
        quarters.len(),
        quarters.iter().map(|row| json!(row)),
    )
}

fn write_matches(file: &mut Export, history: &History, rng: &mut Rng) -> Result<()> {
    let setups: Vec<Setup> = GameId::ALL
        .iter()
        .map(|&game| Setup::new(game, &Value::Null))
        .collect::<std::result::Result<_, _>>()?;
    let rows = (1..).zip(&history.matches).map(|(id, table)| {
        let Match { game, started_at, ended_at, moves, is_rated, seats } = table;
        let setup = setups.iter().find(|setup| setup.game() == *game).expect("each game has one");
        let (rules, options) = (setup.rules_version(), setup.options().to_string());
        let origin = if seats[0].waited_ms.is_some() { "queue" } else { "bots" };
        let seed = json!({"hex": hex::encode(crate::random_seed(rng).expose())});
        let (public_id, code, rated) =
            (public_id(rng), public_id(rng)[..12].to_uppercase(), u8::from(*is_rated));
        json!([
            id, public_id, code, game, rules, options, seed, 30, 0, rated, origin, started_at,
            "finished", started_at, ended_at, "rules", moves
        ])
    });
    let columns = "id public_id code game rules_version options seed turn_seconds public rated origin \
                   created_at status started_at ended_at end_reason moves";
    file.table("matches", columns, history.matches.len(), rows)?;

    let rows = (1..).zip(&history.matches).flat_map(|(id, table)| {
        table.seats.iter().enumerate().map(move |(number, seat)| {
            let (user, bot) = match seat.occupant {
                Occupant::User(index) => (Some(index + 1), None),
                Occupant::Bot(level) => (None, Some(level)),
            };
            let outcome = ["lose", "draw", "win"][(seat.points.signum() + 1) as usize];
            json!([
                id,
                number,
                user,
                bot,
                u8::from(number == 0),
                outcome,
                seat.points,
                seat.waited_ms
            ])
        })
    });
    let count = history.matches.iter().map(|table| table.seats.len()).sum();
    file.table(
        "match_seats",
        "match_id seat user_id bot moved_first outcome points waited_ms",
        count,
        rows,
    )
}

fn write_records(file: &mut Export, history: &History) -> Result<()> {
    let mut records: BTreeMap<(usize, &str), [i64; 4]> = BTreeMap::new();
    for table in &history.matches {
        for (id, seat) in users_in(table) {
            let [win, lose, draw, points] = records.entry((id, table.game.name())).or_default();
            *win += i64::from(seat.points > 0);
            *lose += i64::from(seat.points < 0);
            *draw += i64::from(seat.points == 0);
            *points += seat.points;
        }
    }
    let rows = records.iter().map(|((id, game), [win, lose, draw, points])| {
        json!([id, game, win, lose, draw, points, 0])
    });
    file.table(
        "records",
        "user_id game win lose draw player_score computer_score",
        records.len(),
        rows,
    )
}

fn write_ratings(file: &mut Export, history: &History, rng: &mut Rng) -> Result<()> {
    let mut ratings: BTreeMap<(usize, &str), [i64; 3]> = BTreeMap::new();
    let mut changes = Vec::new();
    for (match_id, table) in (1..).zip(&history.matches).filter(|(_, table)| table.is_rated) {
        for (id, seat) in users_in(table) {
            let [rating, matches, rated_at] =
                ratings.entry((id, table.game.name())).or_insert([1500, 0, 0]);
            let points = seat.points.signum() * rng.i64(5..40) + (1500 - *rating) / 50;
            (*rating, *matches, *rated_at) = (*rating + points, *matches + 1, table.ended_at);
            changes.push((id, table.game, match_id, points, *rating, table.ended_at));
        }
    }
    let rows = ratings.iter().map(|((id, game), [rating, matches, at])| {
        json!([id, game, rating, 90_000_000, 60_000, matches, at])
    });
    file.table(
        "ratings",
        "user_id game rating deviation volatility matches rated_at",
        ratings.len(),
        rows,
    )?;
    let rows = changes.iter().map(|row| json!(row));
    file.table("rating_changes", "user_id game match_id points rating made_at", changes.len(), rows)
}
