//! `ambush gomocup`.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::time::timeout;

use crate::support::*;

const QUICKLY: &str = "START 15\nINFO timeout_turn 20\n";

/// The answers to `lines`, after the `OK` for `START`.
async fn answers(lines: &str) -> Vec<String> {
    let output = run_to_end(command().arg("gomocup"), format!("{QUICKLY}{lines}").as_bytes()).await;
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let output = String::from_utf8(output.stdout).unwrap();
    output.strip_prefix("OK\n").unwrap().lines().map(str::to_owned).collect()
}

fn board(own: &str, opponents: &str) -> String {
    let lines = |points: &str, owner| -> String {
        points.split(' ').map(|point| format!("{point},{owner}\n")).collect()
    };
    format!("BOARD\n{}{}DONE\n", lines(opponents, 2), lines(own, 1))
}

fn is_point(answer: &str) -> bool {
    let is_coordinate = |text: &str| text.parse::<u8>().is_ok_and(|number| number < 15);
    answer.split_once(',').is_some_and(|(x, y)| is_coordinate(x) && is_coordinate(y))
}

#[cfg(unix)]
#[tokio::test]
async fn a_binary_named_pbrain_plays_a_game_and_flushes_each_answer() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("pbrain-ambush");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_ambush"), &program).unwrap();
    let mut command = tokio::process::Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = async |lines: &str| {
        input.write_all(lines.as_bytes()).await.unwrap();
        timeout(PATIENCE, output.next_line()).await.unwrap().unwrap()
    };

    assert_eq!(ask("START 15\r\n").await.unwrap(), "OK");
    // An hour's turn would outlast the test, were the match's time not honoured.
    let begin = "INFO timeout_turn 3600000\nINFO time_left 600\nBEGIN\n";
    let mut answer = ask(begin).await.unwrap();
    let mut careless = (0..15).step_by(2).flat_map(|x| [format!("{x},0"), format!("{x},14")]);
    let mut stones = 0;
    while is_point(&answer) {
        stones += 1;
        answer = ask(&format!("TURN {}\n", careless.next().unwrap())).await.unwrap();
    }
    assert_eq!(answer, "ERROR the game is over");
    assert!((5..10).contains(&stones), "{stones}");
    assert_eq!(ask("END\nABOUT\n").await, None);
    assert!(child.wait().await.unwrap().success());
}

#[tokio::test]
async fn a_board_names_owners_and_the_rule_and_the_counts_say_what_wins() {
    // The engine can make six on 5,7, and the opponent five on 4,0.
    let (own, opponents) = ("2,7 3,7 4,7 6,7 7,7", "0,0 1,0 2,0 3,0 14,14");
    let (as_black, as_white) = (board(own, opponents), board(own, &format!("{opponents} 14,10")));
    let lines = [0, 1, 4].map(|rule| format!("INFO rule {rule}\n{as_black}{as_white}")).concat();
    assert_eq!(answers(&lines).await, ["5,7", "5,7", "4,0", "4,0", "4,0", "5,7"]);
}

#[tokio::test]
async fn takeback_and_restart_change_the_position_and_a_refused_line_does_not() {
    let four = board("9,9 11,11 13,9", "0,0 1,0 2,0 3,0");
    let exchanges = [
        (four.as_str(), "4,0"),
        ("TURN 4,0\n", "ERROR a stone is on 4,0 already"),
        ("TURN 15,0\n", r#"ERROR "15,0" is not a point from 0,0 to 14,14"#),
        ("TURN\n", r#"ERROR "" is not a point from 0,0 to 14,14"#),
        ("BOARD\n1,1,1\n1,1,2\n2,2,2\nDONE\n", "ERROR a stone is on 1,1 already"),
        ("BOARD\n1,1,3\nDONE\n", r#"ERROR "1,1,3" is not x,y,1 or x,y,2"#),
        ("START 20\n", "ERROR the only board size is 15"),
        ("RECTSTART 15,20\n", r#"UNKNOWN "rectstart" is not a command"#),
        ("INFO folder C:\\temp\nINFO\n\nINFO max_memory 1\nTAKEBACK 4,0\n", "OK"),
        ("TAKEBACK 4,0\n", "ERROR no stone is on 4,0"),
        ("\u{feff} ｔｕｒｎ　１４ ， ０ \r\n", "4,0"),
        ("Restart\n", "OK"),
        ("TAKEBACK 0,0\n", "ERROR no stone is on 0,0"),
        ("about", concat!(r#"name="Ambush", version=""#, env!("CARGO_PKG_VERSION"), '"')),
    ];
    let (lines, expected): (String, Vec<&str>) = exchanges.into_iter().unzip();
    assert_eq!(answers(&lines).await, expected);
}

#[tokio::test]
async fn a_manager_stops_a_long_search_and_hears_of_a_rule_that_we_do_not_play() {
    let position = board("7,7 8,8", "7,8 6,6");
    let stopped =
        answers(&format!("INFO timeout_turn 600000\n{position}YXSTOP\nTURN 0,0\nEND\n")).await;
    assert!(matches!(&stopped[..], [one, other] if is_point(one) && is_point(other)));

    let refused = answers("INFO rule 9\nBEGIN\nINFO rule 2\nTURN 7,7\nINFO rule 5\nBEGIN\n").await;
    assert!(
        refused[0].starts_with("ERROR the rule 8") && refused[1].starts_with("ERROR the rule 2")
    );
    assert!(is_point(&refused[2]));
}
