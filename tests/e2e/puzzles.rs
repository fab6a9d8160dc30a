//! The list of puzzles, and Gomoku's records for other programs.

use game_core::gomoku_records::Record;
use game_core::{GameId, Setup};

use crate::support::*;

#[tokio::test]
async fn each_game_lists_puzzles_in_five_grades_whose_views_the_engine_takes() {
    let server = Server::in_process().await;
    let nobody = server.anonymous();
    for &game in GameId::ALL {
        let puzzles = all_pages(&nobody, &format!("/puzzles/{game}?limit=200")).await;
        assert!(puzzles.len() >= 200, "{game}");
        for puzzle in &puzzles {
            let setup = Setup::new(game, &puzzle["options"]).unwrap();
            let sight = setup.sight(seat(&puzzle["seat"]), &puzzle["view"]).unwrap();
            assert_eq!(sight.check(&text(&puzzle["solution"][0])), Ok(()), "{puzzle}");
        }
        for grade in 1..=5 {
            let graded = nobody.items(&format!("/puzzles/{game}?grade={grade}")).await;
            assert!(!graded.is_empty() && graded.iter().all(|it| it["grade"] == grade));
        }
    }
    nobody.get("/puzzles/gomoku?grade=6").await.invalid("grade");
    nobody.get("/puzzles/chess").await.refused(404, "not_found");
}

#[tokio::test]
async fn a_gomoku_match_downloads_as_sgf_and_psq_without_the_moves_taken_back() {
    let server = Server::in_process().await;
    let (black, white) = (server.register("Fox]\\").await, server.register("小熊").await);
    let pair = Pair::at_gomoku([&black, &white], "renju").await;
    let download = async |id: &str, format: &str| {
        server.anonymous().get(&format!("/matches/{id}/replay?format={format}")).await
    };
    pair.play("h8 a1 o15").await;
    pair.command(0, "offer_undo").await.ok();
    pair.command(1, "accept").await.ok();
    download(&pair.id, "sgf").await.refused(409, "not_finished");
    pair.play("i8 a2 j8 a3 k8 a4 l8").await;

    let sgf = download(&pair.id, "SGF").await;
    assert!(sgf.header("content-disposition").ends_with(".sgf\""));
    for part in ["GM[4]", "PB[Fox\\]\\\\]", "PW[小熊]", ";B[hh];W[ao]"] {
        assert!(sgf.body.replace('\n', "").contains(part), "{part} in {}", sgf.body);
    }
    for file in [sgf.body, download(&pair.id, "psq").await.body] {
        let (record, _) = Record::read(&file).unwrap();
        assert_eq!(record.moves().join(" "), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    }
    download(&pair.id, "pgn").await.invalid("format");
    let other_game = black.against_bot().await;
    black.command(&other_game, "resign").await.ok();
    download(&other_game, "sgf").await.invalid("format");
}
