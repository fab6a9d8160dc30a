use serde_json::{Value, json};

use crate::forest_ambush::options::RuleSet::Classic;
use crate::forest_ambush::tutorial::diagram;
use crate::game::Rules;
use crate::{GameId, Setup, Viewer};

fn view(viewer: Viewer) -> Value {
    json!(diagram(Classic, "a1=?black:4 b2=red:3").view(viewer))
}

#[test]
fn only_a_revealed_view_shows_face_down_pieces() {
    for viewer in [Viewer::Seat(0), Viewer::Seat(1), Viewer::Spectator] {
        assert_eq!(view(viewer)["board"], json!({"a1": "hidden", "b2": "red:3"}));
    }
    let revealed = view(Viewer::Revealed);
    assert_eq!(revealed["board"], json!({"a1": "black:4", "b2": "red:3"}));
    assert_eq!(revealed["face_down"], json!(["a1"]));
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    let setup = Setup::new(GameId::ForestAmbush, &Value::Null).unwrap();
    for (field, value, cause) in [
        ("board", json!({"f1": "hidden", "b2": "red:3"}), "\"f1\" is not a point"),
        ("board", json!({"a1": "hidden", "b2": "red:11"}), "\"red:11\" is not a piece"),
        ("board", json!({"a1": "red:3", "b2": "red:3"}), "red:3 appears more than once"),
        ("board", json!({"c3": "hidden", "b2": "red:3"}), "the camp c3"),
        ("board", json!({"b2": "red:3"}), "0 pieces are face down, but 1"),
        ("quiet", json!(41), "quiet is at most 40"),
    ] {
        let mut view = view(Viewer::Spectator);
        view[field] = value;
        let error = setup.sight(0, &view).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(setup.sight(1, &view(Viewer::Spectator)).is_ok());
    assert!(setup.sight(2, &view(Viewer::Spectator)).is_err());
}
