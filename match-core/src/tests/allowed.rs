//! A log from outside is held to the same rules as play.

use super::*;

fn forge(test: &mut TestMatch, by: Actor, event: Event) -> Result<()> {
    let number = test.state.version + 1;
    test.state.check_and_apply(&Entry { number, at: test.now, by, event, key: None, credit_ms: 0 })
}

#[test]
fn a_forged_entry_is_refused_for_the_reason_that_its_command_would_be() {
    let forgeries = [
        (Command::OfferDraw, Event::Offer(0, OfferKind::Draw)),
        (Command::OfferUndo, Event::Offer(0, OfferKind::Undo)),
        (Command::Resume, Event::Resume(0)),
        (Command::Accept, Event::Accept(0)),
        (Command::AutoplayOn, Event::AutoplayOn(0)),
        (Command::Leave, Event::Leave(0)),
        (Command::Abort, Event::Abort(Some(0))),
        (Command::Rematch, Event::Rematch(0, None)),
        (Command::Withdraw, Event::Withdraw(0)),
    ];
    let mut refusals = 0;
    for &game in GameId::ALL {
        for (command, event) in forgeries.clone() {
            let played = TestMatch::between_people(game, 0).command(0, command);
            let forged = forge(&mut TestMatch::between_people(game, 0), Actor::Player, event);
            refusals += usize::from(forged.is_err());
            assert_eq!(forged, played.map(drop), "{game}: {command:?}");
        }
    }
    // Only a draw in the three games for two, and auto-play in Dou Dizhu, are allowed.
    assert_eq!(refusals, 4 * 9 - 4);
}

#[test]
fn what_follows_an_agreement_cannot_come_without_it() {
    let mut test = TestMatch::of(GameId::Gomoku, people(), 0);
    test.play();
    test.play();
    forge(&mut test, Actor::Player, Event::Offer(0, OfferKind::Undo)).unwrap();
    assert!(forge(&mut test, Actor::Server, Event::Undo(0)).is_err());
    forge(&mut test, Actor::Player, Event::Accept(1)).unwrap();
    for event in [Event::Undo(1), Event::Draw, Event::Pause(None), Event::NextMatch("id".into())] {
        assert!(forge(&mut test, Actor::Server, event.clone()).is_err(), "{event:?}");
    }
    forge(&mut test, Actor::Server, Event::Undo(0)).unwrap();
}
