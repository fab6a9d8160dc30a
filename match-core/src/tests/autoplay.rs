use super::*;

/// Three people at Dou Dizhu with a clock of 10 s, and the landlord, who is to lead.
fn table() -> (TestMatch, Seat) {
    let people = (0..3).map(|user| Occupant::User(player(user))).collect();
    let mut test = TestMatch::of(GameId::DouDizhu, people, 10);
    let landlord = test.state.turn().unwrap();
    test.request(landlord, Request::Act { seq: 0, action: "bid:3".into() }).unwrap();
    (test, landlord)
}

fn delay_factor(test: &TestMatch) -> Option<u32> {
    match test.state.bot_request()? {
        BotRequest { level: Level::Easy, task: BotTask::Action { delay_factor, .. }, .. } => {
            Some(delay_factor)
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_timeout_plays_for_the_seat_and_keeps_it_until_the_players_next_action() {
    let (mut test, landlord) = table();
    test.wait(seconds(10));
    assert_eq!(test.snapshot(0)["last"]["by"], "clock");
    test.play();
    test.play();
    assert_eq!(delay_factor(&test), Some(5));
    test.wait(HOUR);
    assert_eq!(test.state.turn(), Some(landlord), "the bot's turn timed out");
    test.play();
    assert_eq!(test.snapshot(0)["seats"][landlord]["autoplay"], false);
}

#[test]
fn switching_off_drops_the_bots_answer_and_gains_no_time() {
    let (mut test, landlord) = table();
    test.wait(seconds(6));
    test.command(landlord, Command::AutoplayOn).unwrap();
    assert_eq!((delay_factor(&test), test.state.seq()), (Some(1), 1));
    let request = test.state.bot_request().unwrap();
    test.command(landlord, Command::AutoplayOff).unwrap();
    let action = test.state.sight_for(request).unwrap().legal().remove(0);
    test.state.take_bot_reply(request, BotReply::Play(action), test.now).unwrap();
    assert_eq!((test.state.seq(), test.remaining()), (1, seconds(4)));
}

#[test]
fn whoever_comes_back_in_their_turn_gets_all_of_it_once() {
    let (mut test, landlord) = table();
    let next = (landlord + 1) % 3;
    test.command(next, Command::AutoplayOn).unwrap();
    test.play();
    for remaining in [10, 7] {
        test.wait(seconds(3));
        test.command(next, Command::AutoplayOff).unwrap();
        assert_eq!(test.remaining(), seconds(remaining));
        test.command(next, Command::AutoplayOn).unwrap();
    }
}

#[test]
fn switching_cannot_grow_the_log_without_end() {
    let (mut test, landlord) = table();
    for _ in 0..100 {
        test.command(landlord, Command::AutoplayOn).unwrap();
        test.command(landlord, Command::AutoplayOff).unwrap();
    }
    let refusal = test.command(landlord, Command::AutoplayOn).unwrap_err();
    assert_eq!(refusal.reason(), Some("too_many_switches"));
    test.play();
    test.command(landlord, Command::AutoplayOn).unwrap();
}

#[test]
fn a_resignation_leaves_the_clock_running_and_the_others_to_decide() {
    let (mut test, landlord) = table();
    let (quitter, other) = ((landlord + 1) % 3, (landlord + 2) % 3);
    test.wait(seconds(6));
    test.command(quitter, Command::Resign).unwrap();
    assert_eq!((test.state.seq(), test.remaining()), (2, seconds(4)));

    test.play();
    let seen = test.snapshot(quitter);
    assert_eq!((&seen["legal"], &seen["commands"]), (&json!([]), &json!([])));
    let refusal = test.request(quitter, Request::Act { seq: 3, action: "pass".into() });
    assert_eq!((refusal.unwrap_err().reason(), delay_factor(&test)), (Some("resigned"), Some(1)));

    test.command(landlord, Command::OfferPause).unwrap();
    test.command(other, Command::Accept).unwrap();
    assert_eq!((test.state.status(), delay_factor(&test)), (Status::Paused, None));
}
