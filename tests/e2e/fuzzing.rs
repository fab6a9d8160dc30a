//! Seeded mutations of real actions, engine lines and Gomocup lines. `AMBUSH_TEST_FUZZ=100` makes
//! a hundred times as many.

use std::mem::discriminant;
use std::process::Stdio;

use fastrand::Rng;
use game_core::{GameId, Seed, Setup, Table, Viewer};
use tokio::io::AsyncWriteExt;

use crate::support::*;

const PIECES: &[&str] = &[
    "0",
    "-1",
    "15",
    "255",
    "256",
    "4294967296",
    "99999999999999999999",
    "1e9",
    ":",
    "-",
    ",",
    " ",
    "\"",
    "\\",
    "\0",
    "\r",
    "\t",
    "é",
    "９",
    "狐",
    "\u{feff}",
    "[",
    "{",
    "null",
];

fn rounds() -> std::ops::Range<u64> {
    0..std::env::var("AMBUSH_TEST_FUZZ").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Cuts, repeats and inserts. The result may not be UTF-8.
fn mutate_text(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let span = start..(start + rng.usize(..4)).min(bytes.len());
        let new = match rng.u8(..5) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(rng.usize(2..30)),
            2 => vec![rng.u8(b'\n' + 1..)],
            3 => vec![rng.alphanumeric() as u8],
            _ => rng.choice(PIECES).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(span, new);
    }
    bytes
}

fn pointers(value: &Value, here: &str) -> Vec<String> {
    let below = |(key, item): (String, &Value)| pointers(item, &format!("{here}/{key}"));
    let items: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    items.into_iter().flat_map(below).chain([here.to_owned()]).collect()
}

/// Mostly keeps the types, so that the result gets past the reader to the rules and the bots.
fn mutate_json(value: &mut Value, rng: &mut Rng) {
    let all = pointers(value, "");
    let place = rng.choice(&all).unwrap();
    let old = value.pointer(place).unwrap();
    let parts = all.iter().map(|pointer| value.pointer(pointer).unwrap());
    let alike: Vec<&Value> = parts.filter(|it| discriminant(*it) == discriminant(old)).collect();
    let new = match old {
        _ if rng.u8(..10) == 0 => Value::Null,
        Value::Bool(truth) => json!(!truth),
        Value::Number(_) => json!(rng.choice([0, 1, 2, 3, 11, 255, 65_535, u32::MAX])),
        Value::String(text) if rng.bool() => {
            json!(String::from_utf8_lossy(&mutate_text(text, rng)))
        }
        Value::Array(items) if rng.bool() => json!(items[..rng.usize(..=items.len())]),
        Value::Array(items) if rng.bool() => json!([&items[..], &items[..]].concat()),
        _ => rng.choice(alike).unwrap().clone(),
    };
    *value.pointer_mut(place).unwrap() = new;
}

/// A game of any kind and options, some random moves in and not over.
fn position(rng: &mut Rng) -> (Setup, Table) {
    loop {
        let setup = random_setup(*rng.choice(GameId::ALL).unwrap(), rng);
        let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
        let mut table = setup.deal(&seed, &[]).unwrap();
        let longest = *rng.choice(&[10, 80]).unwrap();
        for _ in 0..rng.usize(..longest) {
            let Some(seat) = table.turn() else { break };
            table.play(&rng.choice(table.sight(seat).legal()).unwrap()).unwrap();
        }
        if table.turn().is_some() {
            return (setup, table);
        }
    }
}

/// The lines with which the command answers `lines`.
async fn converse(name: &str, lines: &[Vec<u8>]) -> Vec<String> {
    let mut child =
        command().arg(name).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, script) = (child.stdin.take().unwrap(), lines.join(&b'\n'));
    let write = async move { input.write_all(&script).await };
    let (_, output) =
        tokio::join!(write, tokio::time::timeout(PATIENCE * 3, child.wait_with_output()));
    let output = output.expect("it should have ended").unwrap();
    let answers: Vec<String> =
        String::from_utf8(output.stdout).unwrap().lines().map(Into::into).collect();
    let unanswered = lines.get(answers.len()).map(|line| String::from_utf8_lossy(line));
    assert!(output.status.success(), "it failed at or after {unanswered:?}");
    answers
}

#[test]
fn a_mutated_action_is_a_legal_one_or_changes_nothing() {
    for mut rng in rounds().map(Rng::with_seed) {
        let mut played = 0;
        for _ in 0..300 {
            let (_, mut table) = position(&mut rng);
            let legal = table.sight(table.turn().unwrap()).legal();
            let before = table.view(Viewer::Revealed);
            let taken = (0..40).find_map(|_| {
                let action = mutate_text(rng.choice(&legal).unwrap(), &mut rng);
                table.play(&String::from_utf8_lossy(&action)).ok()
            });
            played += usize::from(taken.is_some());
            match taken {
                Some(taken) => assert!(legal.contains(&taken.action), "{taken:?}"),
                None => assert_eq!(table.view(Viewer::Revealed).get(), before.get()),
            }
        }
        assert!((1..300).contains(&played), "{played} were taken");
    }
}

#[tokio::test]
async fn the_engine_answers_every_mutated_line_with_a_legal_action_or_an_error() {
    for mut rng in rounds().map(Rng::with_seed) {
        let line = |_| {
            let (setup, table) = position(&mut rng);
            let seat = table.turn().unwrap();
            let mut view = json!(table.view(Viewer::Seat(seat)));
            (0..rng.usize(1..3)).for_each(|_| mutate_json(&mut view, &mut rng));
            let level = rng.choice(["easy", "normal", "hard"]);
            let query = json!({"game": setup.game(), "options": setup.options(), "seat": seat, "view": view, "level": level});
            let query = query.to_string();
            let rest = &query[1..];
            let rest = if rng.u8(..5) == 0 { mutate_text(rest, &mut rng) } else { rest.into() };
            // The budget is left whole, or one line could take a year.
            [br#"{"budget_ms":1,"#, &rest[..]].concat()
        };
        let lines: Vec<Vec<u8>> = (0..1500).map(line).collect();
        let answers = converse("engine", &lines).await;
        assert_eq!(answers.len(), lines.len());
        let mut actions = 0;
        for (line, answer) in lines.iter().zip(answers) {
            let (line, answer) = (String::from_utf8_lossy(line), answer.parse::<Value>().unwrap());
            let is_sound = match (answer["legal"].as_array(), &answer["action"]) {
                (None, _) => answer["error"]["code"] != "internal",
                (Some(_), Value::Null) => true,
                (Some(legal), action) => legal.contains(action),
            };
            assert!(is_sound, "{line} got {answer}");
            actions += usize::from(answer["action"].is_string());
        }
        assert!(actions > 100, "only {actions} lines reached a bot");
    }
}

#[tokio::test]
async fn gomocup_survives_mutated_lines_and_plays_on_afterwards() {
    for mut rng in rounds().map(Rng::with_seed) {
        let mut lines = vec![b"INFO timeout_turn 0".to_vec()];
        for _ in 0..3000 {
            let (x, y, number) = (rng.u8(..15), rng.u8(..15), rng.u8(..5));
            let line = match rng.u8(..40) {
                0 => "START 15".to_owned(),
                1 => "BEGIN".to_owned(),
                2 => format!("INFO rule {number}"),
                3 => format!("INFO max_memory {number}"),
                4 => "BOARD".to_owned(),
                5..8 => "DONE".to_owned(),
                8..12 => format!("TAKEBACK {x},{y}"),
                12..25 => format!("TURN {x},{y}"),
                _ => format!("{x},{y},{}", number % 2 + 1),
            };
            lines.push(if rng.u8(..4) == 0 { mutate_text(&line, &mut rng) } else { line.into() });
        }
        lines.extend(["DONE", "RESTART", "BEGIN"].map(Vec::from));
        let answers = converse("gomocup", &lines).await;
        let is_move =
            |answer: &&String| answer.split(',').all(|it| it.parse().is_ok_and(|it: u8| it < 15));
        let (moves, rest): (Vec<_>, Vec<_>) = answers.iter().partition(is_move);
        assert!(moves.len() > 100 && is_move(&answers.last().unwrap()));
        for answer in rest {
            assert!(
                ["OK", "ERROR ", "UNKNOWN "].iter().any(|it| answer.starts_with(it)),
                "{answer}"
            );
        }
    }
}
