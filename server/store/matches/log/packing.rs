//! Entries as bytes. This is a stored format, in postcard's encoding.
//!
//! A *run* is some consecutive entries of one match: the first one's number, their count, and their
//! bytes. A packed log is runs one after another. A row of the journal is the same, with a match's
//! id before each run.

use match_core::{Actor, CommandKey, Entry, Event};
use serde::{Deserialize, Serialize};

use crate::base::ids::MatchId;
use crate::base::time::Timestamp;

/// An entry is stored with its places in these two lists, so add only at their ends. The first four
/// kinds take the least room.
const KINDS: [&str; 22] = [
    "action",
    "timeout",
    "offer",
    "undo",
    "join",
    "leave",
    "start",
    "resign",
    "autoplay_on",
    "autoplay_off",
    "accept",
    "decline",
    "withdraw",
    "pause",
    "resume",
    "draw",
    "hint",
    "abort",
    "rematch",
    "wish_ended",
    "next_match",
    "outage",
];
const ACTORS: [Actor; 4] = [Actor::Player, Actor::Bot, Actor::Clock, Actor::Server];

/// An entry begins with a tag. From its lowest bit, that has the seat plus one, or 0 for none; the
/// actor; the kind; whether a command's key follows the detail; and whether a credit comes last.
const ACTOR_SHIFT: u32 = 3;
const KIND_SHIFT: u32 = 5;
const HAS_KEY: usize = 1 << 13;
const HAS_CREDIT: usize = 1 << 14;

#[derive(Debug, thiserror::Error)]
#[error("its packed entries are unreadable")]
pub struct Unreadable;

#[derive(Clone)]
pub struct Run {
    first: u32,
    count: u32,
    /// Each time is stored as the milliseconds since the one before, and the first since 1970.
    last_at: Timestamp,
    bytes: Vec<u8>,
}

impl Run {
    pub fn starting_at(first: u32) -> Self {
        Self { first, count: 0, last_at: Timestamp(0), bytes: Vec::new() }
    }

    /// `None` if there are no entries.
    pub fn of(entries: &[Entry]) -> Option<Self> {
        let mut run = Self::starting_at(entries.first()?.number);
        run.bytes.reserve(32);
        run.extend(entries);
        Some(run)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn next_number(&self) -> u32 {
        self.first + self.count
    }

    pub fn extend(&mut self, entries: &[Entry]) {
        for entry in entries {
            assert_eq!(entry.number, self.next_number(), "a run has no gaps");
            let detail = entry.event.detail();
            let length_plus_one = detail.as_ref().map_or(0, |detail| detail.len() + 1);
            put(&mut self.bytes, &(tag_of(entry), entry.at.0 - self.last_at.0, length_plus_one));
            self.bytes.extend_from_slice(detail.unwrap_or_default().as_bytes());
            if let Some(CommandKey(key)) = entry.key {
                put(&mut self.bytes, &key.to_le_bytes());
            }
            if entry.credit_ms > 0 {
                put(&mut self.bytes, &entry.credit_ms);
            }
            (self.count, self.last_at) = (self.count + 1, entry.at);
        }
    }

    pub fn packed(&self) -> Vec<u8> {
        let mut packed = Vec::new();
        self.write(&mut packed);
        packed
    }

    pub fn add_to_journal_row(&self, id: MatchId, row: &mut Vec<u8>) {
        put(row, &(id.0 as u64));
        self.write(row);
    }

    fn write(&self, output: &mut Vec<u8>) {
        put(output, &(self.first, self.count));
        output.extend_from_slice(&self.bytes);
    }
}

pub fn unpack_log(mut bytes: &[u8]) -> Result<Vec<Entry>, Unreadable> {
    let mut entries = Vec::new();
    while !bytes.is_empty() {
        take_run(&mut bytes, &mut entries)?;
    }
    Ok(entries)
}

pub fn unpack_journal_row(mut bytes: &[u8]) -> Result<Vec<(MatchId, Vec<Entry>)>, Unreadable> {
    let mut runs = Vec::new();
    while !bytes.is_empty() {
        let (id, mut entries) = (MatchId(take::<u64>(&mut bytes)? as i64), Vec::new());
        take_run(&mut bytes, &mut entries)?;
        runs.push((id, entries));
    }
    Ok(runs)
}

fn tag_of(entry: &Entry) -> usize {
    let seat = entry.event.seat().map_or(0, |seat| seat + 1);
    assert!(seat < 1 << ACTOR_SHIFT, "no game has so many seats");
    let actor = ACTORS.iter().position(|&actor| actor == entry.by).expect("every actor is listed");
    let kind = KINDS.iter().position(|&kind| kind == entry.event.kind());
    let key = if entry.key.is_some() { HAS_KEY } else { 0 };
    let credit = if entry.credit_ms > 0 { HAS_CREDIT } else { 0 };
    seat | actor << ACTOR_SHIFT | kind.expect("every kind is listed") << KIND_SHIFT | key | credit
}

fn take_run(bytes: &mut &[u8], entries: &mut Vec<Entry>) -> Result<(), Unreadable> {
    let (first, count): (u32, u32) = take(bytes)?;
    let mut at = Timestamp(0);
    for number in first..first.checked_add(count).ok_or(Unreadable)? {
        let (tag, elapsed_ms, length_plus_one): (usize, i64, usize) = take(bytes)?;
        at = Timestamp(at.0.checked_add(elapsed_ms).ok_or(Unreadable)?);
        let detail = length_plus_one.checked_sub(1).map(|length| take_text(bytes, length));
        let seat = (tag % (1 << ACTOR_SHIFT)).checked_sub(1);
        let kind = KINDS.get((tag & !(HAS_KEY | HAS_CREDIT)) >> KIND_SHIFT).ok_or(Unreadable)?;
        let event = Event::from_parts(kind, seat, detail.transpose()?).ok_or(Unreadable)?;
        let key = (tag & HAS_KEY != 0).then(|| take(bytes).map(i64::from_le_bytes)).transpose()?;
        let credit_ms = if tag & HAS_CREDIT != 0 { take(bytes)? } else { 0 };
        let by = ACTORS[(tag >> ACTOR_SHIFT) % ACTORS.len()];
        entries.push(Entry { number, at, by, event, key: key.map(CommandKey), credit_ms });
    }
    Ok(())
}

fn take_text(bytes: &mut &[u8], length: usize) -> Result<String, Unreadable> {
    let text = bytes.split_off(..length).ok_or(Unreadable)?;
    String::from_utf8(text.to_vec()).map_err(|_| Unreadable)
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Unreadable> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| Unreadable)?;
    *bytes = rest;
    Ok(value)
}

fn put(output: &mut Vec<u8>, value: &impl Serialize) {
    postcard::to_io(value, output).expect("numbers always serialise");
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    fn entry(number: u32, at: i64, by: Actor, event: Event) -> Entry {
        Entry { number, at: Timestamp(at), by, event, key: None, credit_ms: 0 }
    }

    #[test]
    fn the_bytes_of_a_run_are_fixed() {
        let entries = [
            entry(7, 1000, Actor::Player, Event::Action(1, "h8".into())),
            entry(8, 998, Actor::Clock, Event::Timeout(0, None)),
            Entry { key: Some(CommandKey(-2)), ..entry(9, 998, Actor::Player, Event::Resign(2)) },
            Entry { credit_ms: 300, ..entry(10, 999, Actor::Player, Event::Action(0, "a".into())) },
        ];
        let stored =
            ["0704", "02d00f036838", "310300", "e3410000feffffffffffffff", "818001020261ac02"]
                .concat();
        assert_eq!(hex::encode(Run::of(&entries).unwrap().packed()), stored);
        assert_eq!(unpack_log(&hex::decode(stored).unwrap()).unwrap(), entries);
    }

    #[test]
    fn every_kind_of_entry_has_a_place_and_keeps_it() {
        assert!(Event::VARIANTS.iter().all(|kind| KINDS.contains(kind)));
        let initials: String = KINDS.iter().map(|kind| &kind[..2]).collect();
        assert!(initials.starts_with("actiofunjolestreauauacdewiparedrhiabrewineou"));
    }

    #[test]
    fn damaged_bytes_are_refused_or_read_and_never_panic() {
        let action = |number| entry(number, 5, Actor::Bot, Event::Action(0, "伏兵".into()));
        let sound = Run::of(&[action(1), action(2), action(3)]).unwrap().packed();
        assert!((1..sound.len()).all(|length| unpack_log(&sound[..length]).is_err()));
        let mut rng = fastrand::Rng::with_seed(1);
        let refused = (0..5000).filter(|_| {
            let mut damaged = sound.clone();
            damaged[rng.usize(..sound.len())] = rng.u8(..);
            unpack_log(&damaged).is_err()
        });
        assert!(refused.count() > 2500);
    }
}
