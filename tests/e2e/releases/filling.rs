//! What a frozen site holds. Nothing in it may lapse, as it is opened again years later.

use game_core::GameId;

use crate::support::*;

/// All are registered, as a guest would be deleted a year later.
pub const PLAYERS: [&str; 3] = ["Fox", "小熊猫", "Owl"];
const MOVES_IN_HALF_A_MATCH: usize = 5;
const FIVE_IN_A_ROW: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub struct Filled {
    pub players: [Client; 3],
    /// The first player sits in each.
    pub matches: Vec<String>,
    /// What else the first player can ask for.
    pub paths: Vec<String>,
}

pub async fn fill(server: &Server) -> Filled {
    let class = Class::of(server, PLAYERS[0], "Ada\n王小明").await;
    let players = [
        class.teacher.clone(),
        server.register(PLAYERS[1]).await,
        server.register(PLAYERS[2]).await,
    ];
    let mut matches = play_for_stakes(&players).await;
    matches.extend(play_every_game(&players).await);
    matches.extend(play_on_other_terms(&players).await);
    let paths = teach(&class).await;

    let [fox, panda, owl] = &players;
    fox.befriend(panda).await;
    earn_a_star(fox).await;
    owl.block(fox).await.done();
    owl.begin_child_mode().await;
    Filled { players, matches, paths }
}

/// Plays so many moves, or to the end. `players` are by seat.
pub async fn play(players: &[Client], id: &str, moves: usize) -> Value {
    let mut state = players[0].look(id).await;
    for _ in 0..moves {
        let Some(turn) = state["turn"].as_u64() else {
            break;
        };
        let mover = &players[turn as usize];
        state = mover.act(id, &state["seq"], &choose(&mover.look(id).await)).await.ok();
    }
    state
}

async fn play_for_stakes([fox, panda, _]: &[Client; 3]) -> Vec<String> {
    let rated = Pair::from_queue("gomoku", [fox, panda]).await;
    rated.play(FIVE_IN_A_ROW).await;
    let traded = Pair::at_cards([panda, fox], json!({"trade": "all"})).await;
    traded.open_and_resign(0).await.ok();
    fox.put_deck(&["hearth-cat", "hearth-cat", "moon-rabbit", "moon-rabbit", "spark-mouse"])
        .await
        .ok();
    vec![rated.id, traded.id]
}

/// A finished and a half-played match of each game, and of each option that changes how it opens.
async fn play_every_game(players: &[Client]) -> Vec<String> {
    let usual = GameId::ALL.iter().map(|&game| (game, json!({})));
    let openings = [
        (GameId::Gomoku, json!({"opening": "swap2"})),
        (GameId::DouDizhu, json!({"bidding": "rob", "doubling": true})),
    ];
    let mut ids = Vec::new();
    for (game, options) in usual.chain(openings) {
        for moves in [usize::MAX, MOVES_IN_HALF_A_MATCH] {
            let id = open_table(players, game, &options).await;
            play(players, &id, moves).await;
            ids.push(id);
        }
    }
    ids
}

async fn open_table(players: &[Client], game: GameId, options: &Value) -> String {
    let mut seats = vec!["open"; game.info().seats];
    seats[0] = "me";
    let form = json!({"game": game, "seats": seats, "options": options, "turn_seconds": 0});
    let created = players[0].post("/matches", form).await.created();
    for guest in &players[1..seats.len()] {
        guest.join(&created["code"]).await.ok();
    }
    text(&created["id"])
}

/// A match with a bank, one by the day, and one that was played on a device.
async fn play_on_other_terms([fox, panda, _]: &[Client; 3]) -> Vec<String> {
    let mut ids = Vec::new();
    let bank = json!({"kind": "bank", "seconds": 600, "increment": 2});
    for clock in [bank, json!({"kind": "days", "days": 3})] {
        let terms = json!({"game": "gomoku", "clock": clock});
        let pair = Pair::on_terms([fox.clone(), panda.clone()], terms).await;
        pair.play(FIVE_IN_A_ROW).await;
        ids.push(pair.id);
    }
    let log = offline_gomoku("on a train", json!([{}, {"bot": "rung1"}]), FIVE_IN_A_ROW);
    ids.push(text(&fox.post("/matches/offline", log).await.created()["id"]));
    ids
}

/// A lesson and a tournament. Gives the routes that tell the teacher of them.
async fn teach(class: &Class) -> Vec<String> {
    let [ada, ming] = [&class.pupils[0], &class.pupils[1]];
    class.seat([ada, ming]).await.play(FIVE_IN_A_ROW).await;
    earn_a_star(ada).await;
    let form = json!({"club": class.id, "rounds": 1});
    let cup = Tournament::new(&class.teacher, &class.pupils, form).await;
    cup.order("start").await;
    cup.round(1).await[0].play(FIVE_IN_A_ROW).await;
    cup.until_finished().await;

    let mut paths = ["", "/members", "/report", "/log"].map(|rest| class.path(rest)).to_vec();
    paths.extend(["/matches", "/progress"].map(|rest| class.path_of(ada, rest)));
    paths.push(cup.path());
    paths
}

async fn earn_a_star(player: &Client) {
    let items = json!([{"game": "gomoku", "kind": "rung", "id": "rung1", "stars": 1}]);
    player.post("/me/progress", json!({"items": items})).await.ok();
}
