use serde_json::json;

use super::{Format, MOST_BYTES, Record};

const FIVE_FOR_BLACK: [&str; 9] = ["h8", "a1", "i8", "a15", "j8", "o1", "k8", "o15", "l8"];

fn read(text: &str) -> Record {
    Record::read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).0
}

#[test]
fn both_formats_count_rows_from_the_top() {
    let mut record = Record::new(&json!({"rule": "renju"}), &["h8", "b1"]).unwrap();
    (record.players[0], record.winner) = (Some("小狐".into()), Some(1));
    assert_eq!(
        record.write(Format::Sgf),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[小狐]RE[W+];B[hh];W[bo])\n"
    );
    assert_eq!(
        record.write(Format::Psq),
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n2,15,0\r\n小狐\r\nWhite\r\n-1\r\n2,Renju\r\n"
    );
}

#[test]
fn what_is_written_reads_back() {
    for rule in ["freestyle", "standard", "renju"] {
        for moves in [&FIVE_FOR_BLACK[..], &[]] {
            let mut record = Record::new(&json!({"rule": rule}), moves).unwrap();
            record.players = [Some(r"a]b\ (c)".into()), Some("7 猫".into())];
            assert_eq!(record.winner, (!moves.is_empty()).then_some(0));
            for format in [Format::Sgf, Format::Psq] {
                assert_eq!(Record::read(&record.write(format)), Ok((record.clone(), Some(format))));
            }
        }
    }
}

#[test]
fn no_name_is_read_as_a_move() {
    let like_psq = ["3,4,5", "３，４", "3 4", "3\"4", "-1", "\"-1\"", "x\r\n9,9,0", " "];
    let like_sgf = ["(;B[aa])", "];B[aa]", ";a(", "；a（"];
    for name in like_psq.into_iter().chain(like_sgf) {
        let mut record = Record::new(&json!({"rule": "renju"}), &FIVE_FOR_BLACK).unwrap();
        record.players = [Some(name.into()), Some(name.into())];
        for format in [Format::Sgf, Format::Psq] {
            let again = read(&record.write(format));
            assert_eq!((again.moves(), again.rule()), (record.moves(), record.rule()), "{name:?}");
        }
    }
}

#[test]
fn moves_are_read_however_they_are_typed() {
    for text in [
        "h8 i9 j10",
        "\u{feff}H8,I9,J10\r\n",
        "h8i9j10",
        "1. h8 2. i9 3. j10",
        "1.h8 i9\n2.j10 1-0",
        "1) H 8\t2) I-9\u{a0}3) J10.",
        "ｈ８，Ｉ９　ｊ１０",
        "第1手：黑H8、第2手：白I9、第3手：黑J10。",
        "Black: h8; White: i9; B j10",
        r#"["h8", "i9", "j10"]"#,
        "8H 9I 10J",
        "8,8,0\r9,7,15\r10,6,0",
        "A title\n\npiskvorky 15x15, 11:11, 0\n8, 8, 0\n\n9;7;0\n10,6\n-1",
        "Saved today (; gm[4] C[a \\] (;B[aa\\])] ;b[HH]\r\n;W[ig](;B[jf])(;B[aa]))",
        "(;GM[1]SZ[15]AB[hh][jf]AW[ig])",
    ] {
        assert_eq!(read(text).moves(), ["h8", "i9", "j10"], "{text:?}");
    }
}

#[test]
fn a_list_that_goes_on_after_six_in_a_row_is_standard() {
    let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    assert_eq!(read(six).rule(), "freestyle");
    assert_eq!(read(&format!("{six} k9")).rule(), "standard");
}

#[test]
fn a_refusal_names_its_cause_and_its_move() {
    let (too_long, too_late) = (" ".repeat(MOST_BYTES + 1), FIVE_FOR_BLACK.join(" ") + " b2");
    let double_three = "(;RU[Renju];B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh])";
    for (text, reason, number) in [
        (" \n", "empty", None),
        (&too_long, "too_long", None),
        ("h8 hello", "unreadable", Some(2)),
        ("h8 9 j10", "unreadable", Some(2)),
        ("h8 p9", "off_board", Some(2)),
        ("h8 i99999999999999999999", "off_board", Some(2)),
        ("h8 i9 H8", "occupied", Some(3)),
        (&too_late, "game_over", Some(10)),
        (double_three, "double_three", Some(9)),
        ("(;GM[1]SZ[19];B[pd])", "other_game", None),
        ("(;GM[4]SZ[19];B[hh])", "board_size", None),
        ("(;B[hh];B[ii])", "out_of_turn", Some(2)),
        ("(;B[hh];W[])", "unreadable", Some(2)),
        ("(;B[hh];AB[ii])", "unreadable", None),
        ("(;B[hh];W[i", "unreadable", None),
        ("Piskvorky 20x20, 11:11, 0\n8,8,0", "board_size", None),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n0,3,0", "off_board", Some(2)),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nnine\n9,9,0", "unreadable", Some(2)),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0", "unreadable", Some(2)),
    ] {
        let error = Record::read(text).unwrap_err();
        assert_eq!((error.reason, error.move_number), (reason, number), "{text:.40}: {error}");
    }
    let error = Record::read("h8 i9 H8").unwrap_err();
    assert_eq!(error.to_string(), "move 3, \"h8\": a stone is on that point already");
}
