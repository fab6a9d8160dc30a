//! What a player who is on another screen hears.

use super::*;

/// What users 0 and 1 hear of a request.
fn news(test: &mut TestMatch, user: usize, request: Request) -> [Option<News>; 2] {
    test.state.handle(&player(user), &request, test.now).unwrap();
    let change = test.state.step(test.now, WEEK, ids).unwrap().unwrap();
    [0, 1].map(|user| test.state.news_for(player(user).id, &change))
}

#[test]
fn each_player_hears_what_concerns_them() {
    let seats = vec![Occupant::User(player(0)), Occupant::Open];
    let test = &mut TestMatch::of(GameId::Gomoku, seats, 0);
    let command = |command: Command| Request::Command(command.into());
    let steps = [
        (1, join(true), [Some(News::Started); 2]),
        (0, Request::Act { seq: 0, action: "h8".into() }, [None, Some(News::YourTurn)]),
        (1, command(Command::OfferPause), [Some(News::Offer), None]),
        (0, command(Command::Accept), [None, None]),
        (0, command(Command::Resume), [None, Some(News::YourTurn)]),
        (1, command(Command::Resign), [Some(News::Ended); 2]),
        (0, command(Command::Rematch), [None, Some(News::Rematch)]),
    ];
    for (user, request, expected) in steps {
        assert_eq!(news(test, user, request.clone()), expected, "{request:?}");
    }
}
