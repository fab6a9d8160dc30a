//! Banks, games by the day, and what an outage gives back.

use super::*;

const DAYS: TimeControl = TimeControl::Days { days: 3 };
const ALLOWANCE: Duration = Duration::from_millis(200);

fn timed(game: GameId, time_control: TimeControl) -> TestMatch {
    let seats = (0..game.info().seats).map(|user| Occupant::User(player(user)));
    TestMatch::timed(Setup::new(game, &Value::Null).unwrap(), seats.collect(), time_control)
}

impl TestMatch {
    fn banks(&self) -> Vec<u64> {
        self.state.banks_ms(self.now).unwrap()
    }

    /// Nothing runs for so long, and then the match is told.
    fn outage(&mut self, length: Duration) -> Outage {
        let outage = Outage { from: self.now, until: self.now + length };
        self.now = outage.until;
        self.state.restart_short_turn(self.now);
        self.state.note_outage(outage);
        self.state.log_outages(self.now).unwrap();
        self.wait(Duration::ZERO);
        outage
    }

    fn reload(&mut self) {
        let seats = self.state.seats.iter().map(|seat| seat.occupant.clone()).collect();
        let log = Log { header: self.state.header.clone(), seats, entries: self.log.clone() };
        self.state = Match::from_log(log).unwrap();
    }
}

#[test]
fn a_bank_pays_for_thought_but_not_for_a_first_turn_our_commit_or_the_network() {
    let mut test = timed(GameId::Gomoku, BANK);
    test.wait(seconds(100));
    assert_eq!((test.banks(), test.remaining()), (vec![60_000, 60_000], seconds(20) + ALLOWANCE));
    let mut test = test.opened();
    assert_eq!((test.banks(), test.remaining()), (vec![62_000, 62_000], seconds(62)));

    let commit = Duration::from_millis(700);
    test.state.note_commit(test.now, test.now + commit);
    test.wait(commit + ALLOWANCE + seconds(10));
    assert_eq!((test.banks(), test.remaining()), (vec![52_000, 62_000], seconds(52)));
    test.play();
    // A quick move does not save its allowance up.
    test.play();
    test.reload();
    assert_eq!(test.banks(), [54_000, 64_000]);
    assert_eq!(test.log.len(), 5, "a commit needs no entry of its own");

    let mut fast = timed(GameId::Gomoku, TimeControl::Bank { seconds: 5, increment: 0 });
    fast.wait(ALLOWANCE + seconds(1));
    assert_eq!(fast.banks(), [4_000, 5_000]);
}

#[test]
fn an_empty_bank_loses_at_once_in_each_game_for_two() {
    for game in [GameId::Gomoku, GameId::ForestAmbush, GameId::FantasyKill] {
        let mut test = timed(game, BANK).opened();
        let loser = test.state.turn().unwrap();
        test.wait(seconds(62) + ALLOWANCE - Duration::from_millis(1));
        assert_eq!(test.state.status(), Status::Playing);
        test.wait(Duration::from_millis(1));
        let result = test.state.result().unwrap();
        assert_eq!((result.winners, result.reason.name()), (vec![1 - loser], "timeout"), "{game}");
        assert_eq!(test.banks()[loser], 0);
    }
}

#[test]
fn in_dou_dizhu_an_empty_bank_hands_the_seat_over_and_its_player_may_come_back() {
    let mut test = timed(GameId::DouDizhu, BANK);
    while !test.state.have_all_moved() {
        let (seat, seq) = (test.state.turn().unwrap(), test.state.seq());
        let action = test.state.table().unwrap().sight(seat).legal().pop().unwrap();
        test.request(seat, Request::Act { seq, action }).unwrap();
    }
    let slow = test.state.turn().unwrap();
    test.wait(HOUR);
    assert_eq!(
        (test.banks()[slow], &test.snapshot(0)["seats"][slow]["autoplay"]),
        (0, &json!(true))
    );
    while test.state.turn() != Some(slow) {
        test.play();
    }
    test.command(slow, Command::AutoplayOff).unwrap();
    test.wait(ALLOWANCE + seconds(9));
    assert_eq!(test.remaining(), seconds(1));
    test.play();
    assert_eq!(test.banks()[slow], 2_000);
}

#[test]
fn a_pause_stops_a_bank_an_undo_refunds_nothing_and_a_rematch_fills_it_again() {
    let mut test = timed(GameId::Gomoku, BANK).opened();
    test.wait(ALLOWANCE + seconds(10));
    test.pause();
    test.wait(HOUR);
    test.outage(HOUR);
    test.command(0, Command::Resume).unwrap();
    test.wait(ALLOWANCE + seconds(5));
    test.command(1, Command::OfferUndo).unwrap();
    test.command(0, Command::Accept).unwrap();
    test.wait(ALLOWANCE + seconds(1));
    assert_eq!(test.banks(), [47_000, 61_000]);

    test.command(0, Command::Resign).unwrap();
    test.wait(HOUR);
    assert_eq!(test.banks(), [47_000, 61_000]);
    test.command(0, Command::Rematch).unwrap();
    test.state.handle(&player(1), &Request::Command(Command::Rematch.into()), test.now).unwrap();
    let next = test.state.step(test.now, WEEK, ids).unwrap().unwrap().next_match.unwrap();
    let next = Match::new(next.header, next.seats);
    assert_eq!(next.banks_ms(test.now).unwrap(), [60_000, 60_000]);
}

#[test]
fn a_bots_bank_stands_still() {
    let seats = vec![Occupant::User(player(0)), Occupant::Bot(Level::Easy)];
    let mut test = TestMatch::timed(Setup::new(GameId::Gomoku, &Value::Null).unwrap(), seats, BANK);
    test.play();
    test.outage(HOUR);
    test.wait(HOUR);
    let request = test.state.bot_request().unwrap();
    test.state.take_bot_reply(request, BotReply::Play("h8".into()), test.now).unwrap();
    assert_eq!((test.banks(), test.state.version), (vec![62_000, 60_000], 3));
}

#[test]
fn an_outage_gives_back_its_own_length_once_but_a_short_turn_starts_over() {
    let (short, long) = (TimeControl::PerTurn(300), TimeControl::PerTurn(301));
    for (time_control, lost) in [(short, 0), (long, 20), (DAYS, 20), (BANK, 20)] {
        let mut test = timed(GameId::Gomoku, time_control).opened();
        let whole = test.remaining();
        test.wait(seconds(20) + if time_control.is_bank() { ALLOWANCE } else { Duration::ZERO });
        let outage = test.outage(WEEK);
        assert_eq!(test.remaining(), whole - seconds(lost), "{time_control:?}");
        let is_logged = test.log.last().unwrap().event == Event::Outage(0, WEEK);
        assert_eq!(is_logged, time_control != short);

        test.reload();
        test.state.restart_short_turn(test.now);
        test.state.note_outage(outage);
        assert_eq!(test.remaining(), whole - seconds(lost), "{time_control:?}");
    }
}

#[test]
fn a_restart_each_day_does_not_save_an_absent_player() {
    let mut test = timed(GameId::Gomoku, DAYS).opened();
    for _ in 0..3 {
        assert_eq!(test.state.status(), Status::Playing);
        test.outage(seconds(30));
        test.wait(DAY);
    }
    assert_eq!(test.state.result().unwrap().reason.name(), "timeout");
}

#[test]
fn a_day_is_its_players_to_spend_away_even_with_cards_at_stake() {
    let setup = Setup::new(GameId::FantasyKill, &json!({"trade": "one"})).unwrap();
    let mut test = TestMatch::timed(setup, people(), TimeControl::Days { days: 14 }).opened();
    test.watch(&[1 - test.state.turn().unwrap()]);
    assert_eq!(test.state.next_deadline(WEEK), Some(test.now + DAY * 14));
}
