//! Patches rebuild what each seat and a spectator would have been sent.

use fastrand::Rng;

use super::*;

const MATCHES: u64 = 40;

/// One person's client, and what the server remembers having sent it.
struct Watch {
    user: Option<UserId>,
    baseline: Option<Baseline>,
    client: Patched,
}

impl Watch {
    /// True if it was a patch.
    fn show(&mut self, test: &TestMatch) -> bool {
        let context = SnapshotContext { now: test.now, present: &[], public_url: None };
        let whole = json!(test.state.snapshot(self.user, &context));
        let patch = self.baseline.as_mut().and_then(|it| test.state.patch(it, self.user, test.now));
        let Some(patch) = patch else {
            self.baseline = test.state.baseline(self.user, test.now);
            self.client = Patched::new(whole);
            return false;
        };
        // As it comes through another node.
        let packed = serde_json::to_string(&PackedPatch::from(patch)).unwrap();
        let patch = Patch::from(serde_json::from_str::<PackedPatch>(&packed).unwrap());
        assert_eq!(self.client.apply(json!(patch)), Some(()), "{}", json!(patch));
        assert_eq!(self.client.snapshot, whole, "{}", json!(patch));
        true
    }
}

fn random_match(game: GameId, rng: &mut Rng) -> TestMatch {
    let setup = loop {
        let options = game.info().options.into_iter();
        let options: Value = options.map(|it| (it.name, rng.choice(it.values).unwrap())).collect();
        if let Ok(setup) = Setup::new(game, &options) {
            break setup;
        }
    };
    let has_bots = rng.u8(..4) == 0;
    let shares_device = game.info().shared_device && !setup.has_stakes() && rng.u8(..8) == 0;
    let occupant = |seat| match seat {
        1.. if has_bots => Occupant::Bot(Level::Rung1),
        _ => Occupant::User(player(if shares_device { 0 } else { seat })),
    };
    let seats = (0..game.info().seats).map(occupant).collect();
    let time = rng.choice([TimeControl::NONE, TimeControl::PerTurn(20), BANK]).unwrap();
    let mut test = TestMatch::timed(setup, seats, time);
    let seed = Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)));
    let header = Header { seed, ..test.state.header };
    test.state = Match::new(header, test.state.seats.into_iter().map(|it| it.occupant).collect());
    test.wait(Duration::ZERO);
    test
}

/// Mostly a move. Otherwise a command, or a turn that runs out.
fn do_something(test: &mut TestMatch, rng: &mut Rng) {
    let (turn, seat) = (test.state.turn().unwrap(), rng.usize(..test.state.seats.len()));
    let action = rng.choice(test.state.table().unwrap().sight(turn).legal()).unwrap();
    let commands = test.state.commands(seat, test.now).into_iter();
    let commands: Vec<Command> =
        commands.filter(|it| !matches!(it, Command::Resign | Command::Abort)).collect();
    let user_at = |seat| test.state.user_at(seat).map(|user| user.0 as usize);
    match (rng.u8(..40), test.state.bot_request(), user_at(seat).zip(rng.choice(commands))) {
        (0, ..) => test.wait(seconds(21)),
        (1..4, _, Some((user, command))) => drop(test.command(user, command)),
        (4..30, Some(request), _) => {
            let is_turn = matches!(request.task, BotTask::Action { .. });
            let reply = if is_turn { BotReply::Play(action) } else { BotReply::Decline };
            test.state.take_bot_reply(request, reply, test.now).unwrap();
        }
        _ => {
            let request = Request::Act { seq: test.state.seq(), action };
            user_at(turn).into_iter().for_each(|user| drop(test.request(user, request.clone())));
        }
    }
    let commit = Duration::from_millis(rng.u64(..50));
    test.state.note_commit(test.now, test.now + commit);
    test.wait(commit + Duration::from_millis(rng.u64(..500)));
}

#[test]
fn patches_rebuild_every_viewers_snapshot_exactly() {
    for &game in GameId::ALL {
        let (mut patches, mut states) = (0, 0);
        for mut rng in (0..MATCHES).map(Rng::with_seed) {
            let mut test = random_match(game, &mut rng);
            let users = test.state.players().map(|it| Some(it.id)).chain([None]);
            let watch = |user| Watch { user, baseline: None, client: Patched::default() };
            let mut watches: Vec<Watch> = users.map(watch).collect();
            let mut shown = 0;
            while test.state.status() != Status::Finished {
                if std::mem::replace(&mut shown, test.state.version) != test.state.version {
                    for watch in &mut watches {
                        *if watch.show(&test) { &mut patches } else { &mut states } += 1;
                    }
                }
                do_something(&mut test, &mut rng);
            }
        }
        assert!(patches > states && states > 0, "{game}: {patches} patches, {states} states");
    }
}

#[test]
fn a_move_of_gomoku_names_only_the_points_that_are_no_longer_legal() {
    let mut test = TestMatch::between_people(GameId::Gomoku, 0).opened();
    let user = Some(player(0).id);
    let mut baseline = test.state.baseline(user, test.now).unwrap();
    let mut next_patch = || {
        test.play();
        json!(test.state.patch(&mut baseline, user, test.now))
    };
    assert_eq!(next_patch().get("legal"), None);
    let expected = json!({
        "version": 5, "seq": 4, "turn": 0, "action": "d1",
        "view": [["append", "moves", "d1"]], "legal_but": ["c1", "d1"],
    });
    assert_eq!(next_patch(), expected);
}
