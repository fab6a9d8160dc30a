use super::*;

/// Three people at Dou Dizhu with a clock of 10 s, and the landlord, who is to lead.
fn table() -> (Bench, Seat) {
    let people = (0..3).map(|user| Occupant::User(player(user))).collect();
    let mut bench = Bench::of(GameId::DouDizhu, people, 10);
    let landlord = bench.game.turn().unwrap();
    bench.request(landlord, Request::Act { seq: 0, action: "bid:3".into() }).unwrap();
    (bench, landlord)
}

fn patience(bench: &Bench) -> Option<u32> {
    match bench.game.question_for_bot()? {
        Question { level: Level::Easy, topic: Topic::Action { patience, .. }, .. } => {
            Some(patience)
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_timeout_plays_for_the_seat_and_keeps_it_until_the_players_next_action() {
    let (mut bench, landlord) = table();
    bench.wait(seconds(10));
    assert_eq!(bench.seen(&bench.game, 0)["last"]["by"], "clock");
    bench.play();
    bench.play();
    assert_eq!(patience(&bench), Some(5));
    bench.wait(HOUR);
    assert_eq!(bench.game.turn(), Some(landlord), "the bot's turn timed out");
    bench.play();
    assert_eq!(bench.seen(&bench.game, 0)["seats"][landlord]["autoplay"], false);
}

#[test]
fn switching_off_drops_the_bots_answer_and_gains_no_time() {
    let (mut bench, landlord) = table();
    bench.wait(seconds(6));
    bench.command(landlord, Command::AutoplayOn).unwrap();
    assert_eq!((patience(&bench), bench.game.seq()), (Some(1), 1));
    let question = bench.game.question_for_bot().unwrap();
    bench.command(landlord, Command::AutoplayOff).unwrap();
    let action = bench.game.sight_for(question).unwrap().legal().remove(0);
    bench.game.take_answer(question, Answer::Play(action), bench.now).unwrap();
    assert_eq!((bench.game.seq(), bench.remaining()), (1, seconds(4)));
}

#[test]
fn whoever_comes_back_in_their_turn_gets_all_of_it_once() {
    let (mut bench, landlord) = table();
    let next = (landlord + 1) % 3;
    bench.command(next, Command::AutoplayOn).unwrap();
    bench.play();
    for remaining in [10, 7] {
        bench.wait(seconds(3));
        bench.command(next, Command::AutoplayOff).unwrap();
        assert_eq!(bench.remaining(), seconds(remaining));
        bench.command(next, Command::AutoplayOn).unwrap();
    }
}

#[test]
fn switching_cannot_grow_the_log_without_end() {
    let (mut bench, landlord) = table();
    for _ in 0..100 {
        bench.command(landlord, Command::AutoplayOn).unwrap();
        bench.command(landlord, Command::AutoplayOff).unwrap();
    }
    let refusal = bench.command(landlord, Command::AutoplayOn).unwrap_err();
    assert_eq!(refusal.reason.as_deref(), Some("too_many_switches"));
    bench.play();
    bench.command(landlord, Command::AutoplayOn).unwrap();
}

#[test]
fn a_resignation_leaves_the_clock_running_and_the_others_to_decide() {
    let (mut bench, landlord) = table();
    let (quitter, other) = ((landlord + 1) % 3, (landlord + 2) % 3);
    bench.wait(seconds(6));
    bench.command(quitter, Command::Resign).unwrap();
    assert_eq!((bench.game.seq(), bench.remaining()), (2, seconds(4)));

    bench.play();
    let seen = bench.seen(&bench.game, quitter);
    assert_eq!((&seen["legal"], &seen["commands"]), (&json!([]), &json!([])));
    let refusal = bench.request(quitter, Request::Act { seq: 3, action: "pass".into() });
    assert_eq!(
        (refusal.unwrap_err().reason.as_deref(), patience(&bench)),
        (Some("resigned"), Some(1))
    );

    bench.command(landlord, Command::OfferPause).unwrap();
    bench.command(other, Command::Accept).unwrap();
    assert_eq!((bench.game.status(), patience(&bench)), (Status::Paused, None));
}
