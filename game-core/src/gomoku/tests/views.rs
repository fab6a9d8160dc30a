use serde_json::json;

use super::setup;

#[test]
fn a_view_is_a_position_however_it_arose() {
    let legal = |rule, moves: &str| {
        let moves: Vec<&str> = moves.split(' ').collect();
        setup(rule).sight(0, &json!({"moves": moves})).map(|sight| sight.legal().len())
    };
    assert_eq!(legal("freestyle", "a1 a3 b1 c3 c1 e3 d1 g3 e1 i3 h8 k3"), Ok(0));
    assert_eq!(legal("renju", "a1 a3 b1 c3 c1 e3 d1 g3 e1 i3 f1 k3"), Ok(212), "g1 makes seven");
    let complaint = |moves| legal("renju", moves).unwrap_err().to_string();
    assert_eq!(complaint("h8 H8"), "the view is impossible: h8 is played twice");
    assert_eq!(complaint("h8 p1"), r#"the view is impossible: "p1" is not a point from a1 to o15"#);
}
