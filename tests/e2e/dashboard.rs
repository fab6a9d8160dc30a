//! A known set of matches, and every figure of the dashboard as it was worked out by hand.
//!
//! The matches are played through the API. Only their times are then moved, to March 2024:
//!
//! | match | result | moves | ended (UTC) | seconds |
//! |---|---|---|---|---|
//! | Gomoku | Black makes five | 9 | 1st, 18:14:59 | 90 |
//! | Gomoku | a draw | 4 | 1st, 18:15:00 | 30 |
//! | Gomoku, from the queue after 3 s and 6 s | Black resigns | 1 | 1st, 23:30 | 60 |
//! | Gomoku against `easy` | the person, Black, resigns | 0 | 2nd, 10:05 | 10 |
//! | Gomoku against `hard` | the same | 2 | 2nd, 10:06 | 20 |
//! | Gomoku against `hard` | the person, Black, makes five | 9 | 2nd, 10:07 | 30 |
//! | Gomoku | aborted | | 2nd, 10:08 | 500 |
//! | Dou Dizhu | the first bidder wins as landlord | 59 | 2nd, 11:00 | 100 |
//! | Dou Dizhu | the first bidder loses as landlord | 51 | 2nd, 11:10 | 200 |
//! | Dou Dizhu | the second bidder wins as landlord | 60 | 2nd, 11:20 | 600 |
//! | Forest Ambush on one device | a draw | 0 | 11th, 04:00 | 5 |

use game_core::GameId;

use crate::support::*;

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const TWO_DAYS: &str = "from=2024-03-01&to=2024-03-02";

/// Each with the times of their arrival, their registration, and their activity.
const PEOPLE: [(&str, Option<&str>, &[&str]); 4] = [
    ("01T10:00", Some("01T10:00"), &["01T10:00", "01T23:30", "02T10:00", "08T10:00"]),
    ("01T23:30", Some("02T10:00"), &["01T23:30", "02T10:00", "09T10:00"]),
    ("02T10:00", Some("02T10:00"), &["02T10:00", "03T10:00"]),
    ("02T10:00", None, &["02T10:00"]),
];

fn in_march(time: &str) -> i64 {
    format!("2024-03-{time}Z").parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

async fn ended(server: &Server, id: &str, at: &str, seconds: i64) {
    let (start, end) = (in_march(at) - 1000 * seconds, in_march(at));
    let times = format!("started_at = {start}, ended_at = {end}");
    server.database.execute(&format!("UPDATE matches SET {times} WHERE public_id = '{id}'")).await;
}

async fn was_active(server: &Server, user: &Client, at: &str) {
    let row = format!("SELECT id, {} FROM users WHERE public_id = '{}'", in_march(at), user.id);
    server.database.execute(&format!("INSERT INTO user_activity {row}")).await;
}

async fn play_gomoku(server: &Server, ann: &Client, bob: &Client, guest: &Client) {
    let won = Pair::at_gomoku([ann, bob], "freestyle").await;
    won.play(FIVE).await;
    ended(server, &won.id, "01T18:14:59", 90).await;

    let drawn = Pair::at_gomoku([ann, bob], "freestyle").await;
    drawn.play("h8 a1 i8 a2").await;
    drawn.command(0, "offer_draw").await.ok();
    drawn.command(1, "accept").await.ok();
    ended(server, &drawn.id, "01T18:15:00", 30).await;

    ann.queue("gomoku").await;
    server.database.execute("UPDATE queue_tickets SET joined_at = joined_at - 100000").await;
    let queued = Pair::from_queue("gomoku", [ann, bob]).await;
    queued.play("h8").await;
    queued.command(0, "resign").await.ok();
    for (measured, rounded) in [("100000 AND 130000", 3_000), ("0 AND 2999", 6_000)] {
        let waited = format!("waited_ms BETWEEN {measured}");
        assert_eq!(server.database.count(&format!("match_seats WHERE {waited}")).await, 1);
        server
            .database
            .execute(&format!("UPDATE match_seats SET waited_ms = {rounded} WHERE {waited}"))
            .await;
    }
    ended(server, &queued.id, "01T23:30", 60).await;

    let against = async |bot: &str| {
        let form = json!({"game": "gomoku", "seats": ["me", bot]});
        text(&guest.post("/matches", form).await.created()["id"])
    };
    let (easy, hard, aborted) =
        (against("bot:easy").await, against("bot:hard").await, against("bot:easy").await);
    guest.command(&easy, "resign").await.ok();
    ended(server, &easy, "02T10:05", 10).await;
    guest.act(&hard, &json!(0), "h8").await.ok();
    guest.until(&hard, |state| state["seq"] == 2).await;
    guest.command(&hard, "resign").await.ok();
    ended(server, &hard, "02T10:06", 20).await;
    guest.command(&aborted, "abort").await.ok();
    ended(server, &aborted, "02T10:08", 500).await;

    // No bot loses to order, so a person plays its moves and it takes the seat afterwards.
    let upset = Pair::at_gomoku([guest, bob], "freestyle").await;
    upset.play(FIVE).await;
    let seat = format!("match_id = {} AND seat = 1", server.database.row_of(&upset.id).await);
    server
        .database
        .execute(&format!("UPDATE match_seats SET user_id = NULL, bot = 'hard' WHERE {seat}"))
        .await;
    ended(server, &upset.id, "02T10:07", 30).await;
}

/// The winner plays single cards, and the others pass whenever they may. The landlord thus needs
/// 20 plays and 38 passes; the peasant after them needs the lead, 17 plays and 32 passes.
async fn play_dou_dizhu(
    players: [Client; 3],
    bids: &[&str],
    winner_after_landlord: usize,
) -> String {
    let trio = Trio::of(players, 0).await;
    for bid in bids {
        trio.act(bid).await.ok();
    }
    let mut state = trio.state().await;
    let winner = (seat(&state["view"]["landlord"]) + winner_after_landlord) % 3;
    while state["status"] != "finished" {
        let legal: Vec<String> = serde_json::from_value(state["legal"].take()).unwrap();
        let may_pass = seat(&state["turn"]) != winner && legal.contains(&"pass".to_owned());
        let mut singles = "3456789TJQKA2BR".chars().map(|rank| format!("play:{rank}"));
        let action = if may_pass {
            "pass".to_owned()
        } else {
            singles.find(|it| legal.contains(it)).unwrap()
        };
        trio.act(&action).await.ok();
        state = trio.state().await;
    }
    trio.id
}

/// Gives the guest.
async fn live_through_march(server: &Server) -> Client {
    let (ann, bob, cat) =
        (server.register("Ann").await, server.register("Bob").await, server.register("Cat").await);
    let guest = server.guest().await;
    play_gomoku(server, &ann, &bob, &guest).await;
    let deals: [(&[&str], _, _, _); 3] = [
        (&["bid:3"], 0, "02T11:00", 100),
        (&["bid:3"], 1, "02T11:10", 200),
        (&["pass", "bid:3"], 0, "02T11:20", 600),
    ];
    for (bids, winner, at, seconds) in deals {
        let id = play_dou_dizhu([&ann, &bob, &cat].map(Client::clone), bids, winner).await;
        ended(server, &id, at, seconds).await;
    }
    let shared = text(&cat.create(json!({"seats": ["me", "me"]})).await["id"]);
    cat.command(&shared, "offer_draw").await.ok();
    ended(server, &shared, "11T04:00", 5).await;
    Pair::of([ann.clone(), guest.clone()], 0).await;

    for (user, (arrived, registered, active)) in [&ann, &bob, &cat, &guest].into_iter().zip(PEOPLE)
    {
        let times = format!(
            "created_at = {}, registered_at = {}",
            in_march(arrived),
            json!(registered.map(in_march))
        );
        server
            .database
            .execute(&format!("UPDATE users SET {times} WHERE public_id = '{}'", user.id))
            .await;
        for at in active {
            was_active(server, user, at).await;
        }
    }
    // On a slow machine, the server may have digested a half-made past.
    server.database.execute("DELETE FROM digests").await;
    guest
}

fn day(
    date: &str,
    [new, registered, active, day_1, day_7]: [u64; 5],
    [gomoku, dou_dizhu]: [u64; 2],
) -> Value {
    let mut matches: Value = GameId::ALL.iter().map(|game| (game.name(), 0)).collect();
    (matches["gomoku"], matches["dou-dizhu"]) = (gomoku.into(), dou_dizhu.into());
    json!({
        "date": date, "new_users": new, "registrations": registered, "active_users": active,
        "returned_day_1": day_1, "returned_day_7": day_7,
        "matches": matches,
    })
}

fn two_days_in_utc() -> Value {
    let unplayed = |game| {
        json!({
            "game": game, "matches": 0, "mean_seconds": null, "mean_moves": null, "draw_rate": null,
            "first_mover_win_rate": null, "landlord_win_rate": null, "queue_waits": 0, "mean_queue_seconds": null,
        })
    };
    let gomoku = json!({
        "game": "gomoku", "matches": 6, "mean_seconds": 40.0, "mean_moves": 25.0 / 6.0, "draw_rate": 1.0 / 6.0,
        "first_mover_win_rate": 2.0 / 6.0, "landlord_win_rate": null, "queue_waits": 2, "mean_queue_seconds": 4.5,
    });
    let dou_dizhu = json!({
        "game": "dou-dizhu", "matches": 3, "mean_seconds": 300.0, "mean_moves": 170.0 / 3.0, "draw_rate": 0.0,
        "first_mover_win_rate": 1.0 / 3.0, "landlord_win_rate": 2.0 / 3.0, "queue_waits": 0, "mean_queue_seconds": null,
    });
    let games = GameId::ALL.iter().map(|game| match game {
        GameId::Gomoku => gomoku.clone(),
        GameId::DouDizhu => dou_dizhu.clone(),
        other => unplayed(other),
    });
    let bots = GameId::ALL.iter().flat_map(|game| {
        game.info().bot_levels.iter().map(move |level| {
            let (win, lose, rate) = match (game.name(), level.name()) {
                ("gomoku", "easy") => (0, 1, Some(0.0)),
                ("gomoku", "hard") => (1, 1, Some(0.5)),
                _ => (0, 0, None),
            };
            json!({"game": game, "level": level, "win": win, "lose": lose, "draw": 0, "win_rate": rate})
        })
    });
    let figures = json!({
        "users": 5, "new_users": 4, "registrations": 3, "online": 0, "matches_live": 1, "matches_finished": 9,
        "time_zone": "UTC",
        "retention": {
            "day_1": {"cohort": 4, "returned": 3, "rate": 0.75},
            "day_7": {"cohort": 4, "returned": 1, "rate": 0.25},
        },
        "days": [day("2024-03-01", [2, 1, 2, 2, 1], [3, 0]), day("2024-03-02", [2, 2, 4, 1, 0], [3, 3])],
        "games": games.collect::<Value>(),
        "bots": bots.collect::<Value>(),
    });
    // Through text, as the server's answer comes, since reading a fraction may round its last bit.
    figures.to_string().parse().unwrap()
}

async fn check_every_figure(admin: &Client) {
    let stats = async |query: &str| admin.get(&format!("/admin/stats?{query}")).await.ok();
    assert_eq!(stats(TWO_DAYS).await, two_days_in_utc());

    // Eight hours ahead, the second user arrives on the 2nd, which makes the 9th their seventh day.
    for zone in ["Asia/Shanghai", " asia/SHANGHAI ", "%2B08:00", "+08:00"] {
        let half = json!({"cohort": 4, "returned": 2, "rate": 0.5});
        let days = [
            day("2024-03-01", [1, 1, 1, 1, 1], [0, 0]),
            day("2024-03-02", [3, 2, 4, 1, 1], [6, 3]),
        ];
        let expected = json!({"days": days, "retention": {"day_1": half, "day_7": half}});
        assert_has(&stats(&format!("{TWO_DAYS}&time_zone={zone}")).await, expected);
    }
    let finished = [
        // Midnight there is 18:15 in UTC.
        ("to=2024-03-01&time_zone=Asia/Kathmandu", 1),
        // The clocks went forward on the 10th, so the 11th began at 04:00 in UTC, and not at 05:00.
        ("from=2024-03-11&time_zone=America/New_York", 1),
        ("from=2024-03-11&time_zone=-05:00", 0),
        ("from=2024-03-01T18:14:59Z&to=2024-03-02T10:06:00Z", 4),
        ("from=2024-03-01T18:14:59.001Z&to=2024-03-02T10:06:00.001Z", 4),
        ("from=2024-03-02T10:05:30Z&to=2024-03-02T10:06:30Z", 1),
        ("from=2024/3/2&to=２０２４－０３－０２", 6),
        ("", 10),
    ];
    for (query, matches) in finished {
        assert_eq!(stats(query).await["matches_finished"], matches, "{query}");
    }

    let one_game = stats(&format!("{TWO_DAYS}&game=dou-dizhu")).await;
    let games = [two_days_in_utc()["games"][2].take()];
    assert_has(
        &one_game,
        json!({"games": games, "matches_finished": 3, "matches_live": 0, "new_users": 4}),
    );
    assert_eq!(one_game["days"][1]["matches"], json!({"dou-dizhu": 3}));

    let all_time = stats("").await;
    let days = all_time["days"].as_array().unwrap();
    assert_eq!(days[3], day("2024-03-04", [0; 5], [0, 0]));
    assert_has(days.last().unwrap(), json!({"returned_day_1": null, "returned_day_7": null}));
    // The administrator came today, too late to have come back.
    assert_has(&all_time, json!({"new_users": 5, "retention": two_days_in_utc()["retention"]}));
    assert_has(&all_time["games"][0], json!({"matches": 1, "draw_rate": 1.0, "mean_seconds": 5.0}));
    assert_eq!(all_time["bots"], two_days_in_utc()["bots"]);
}

async fn check_the_other_forms(server: &Server, admin: &Client) {
    let csv = async |table: &str| {
        admin.get(&format!("/admin/stats?{TWO_DAYS}&format=csv&table={table}")).await
    };
    let names: Vec<&str> = GameId::ALL.iter().map(|game| game.name()).collect();
    let (games, unplayed) = (names.join(","), ",0".repeat(names.len() - 3));
    let days = format!(
        "\u{feff}date,new_users,registrations,active_users,returned_day_1,returned_day_7,{games}\r\n\
         2024-03-01,2,1,2,2,1,0,3,0{unplayed}\r\n2024-03-02,2,2,4,1,0,0,3,3{unplayed}\r\n"
    );
    assert_eq!(csv("days").await.body, days);
    assert!(csv("games").await.body.contains("\r\nforest-ambush,0,,,,,,0,\r\ngomoku,6,40.0,4.16"));
    assert!(csv("bots").await.body.contains("\r\ngomoku,hard,1,1,0,0.5\r\n"));
    csv("users").await.invalid("table");

    let print = async |more: &[&str]| {
        let mut command = server.command();
        command.args(["admin", "stats", "--from", "2024-03-01", "--to", "2024-03-02"]).args(more);
        String::from_utf8(run_to_end(&mut command, b"").await.stdout).unwrap()
    };
    assert_eq!(print(&["--json"]).await.parse::<Value>().unwrap(), two_days_in_utc());
    let table = print(&[]).await.split_whitespace().collect::<Vec<_>>().join(" ");
    for line in
        ["Active users a day 3.0", "Day-1 retention 75.0%", "gomoku 6 40.0 4.2 16.7% 33.3% - 4.5"]
    {
        assert!(table.contains(line), "{table}");
    }
}

#[tokio::test]
async fn every_figure_is_the_one_worked_out_by_hand() {
    let mut server = Server::with(&[("AMBUSH_BOT_THINK_MS", "10")]).await;
    let admin = server.administrator().await;
    let guest = live_through_march(&server).await;
    check_every_figure(&admin).await;
    check_the_other_forms(&server, &admin).await;

    // A start digests the past. The same figures then come without the rows behind them.
    let until = async |server: &Server, at: i64| {
        let digested = format!("digests WHERE until_at = {at}");
        eventually("March is digested", async || {
            (server.database.count(&digested).await == 1).then_some(())
        })
        .await;
    };
    server.crash_and_restart().await;
    until(&server, in_march("12T00:00")).await;
    server
        .database
        .execute(&format!("DELETE FROM user_activity WHERE quarter_at < {}", in_march("31T00:00")))
        .await;
    check_every_figure(&admin).await;

    // A day that was digested as far as noon goes on.
    server.kill().await;
    let (day, noon) = (in_march("11T00:00"), in_march("11T12:00"));
    server.database.execute(&format!("DELETE FROM digests WHERE day_at > {day}")).await;
    server
        .database
        .execute(&format!("UPDATE digests SET until_at = {noon} WHERE day_at = {day}"))
        .await;
    was_active(&server, &guest, "11T12:00").await;
    server.launch().await;
    until(&server, in_march("12T00:00")).await;
    let figures = admin.get("/admin/stats?from=2024-03-11&to=2024-03-11").await.ok();
    assert_eq!([&figures["days"][0]["active_users"], &figures["matches_finished"]], [1, 1]);
}
