use super::*;

fn midgame() -> DouDizhu {
    dealt(["3344", "QQ", "22"], "55K").then("bid:1 - - 33 QQ -")
}

#[test]
fn the_derived_fields_may_be_left_out() {
    let game = midgame();
    let mut view = game.json(0);
    for field in ["multiplier", "deal", "hands", "bid", "bombs", "spring", "to_beat"] {
        view.as_object_mut().unwrap().remove(field).unwrap();
    }
    for step in view["history"].as_array_mut().unwrap() {
        *step = json!({"seat": step["seat"], "action": step["action"]});
    }
    assert_eq!(setup().sight(0, &view).unwrap().legal(), game.sight().legal());
}

#[test]
fn a_landlord_may_be_appointed_without_bids() {
    let game = midgame();
    let mut view = game.json(0);
    view["history"].as_array_mut().unwrap().drain(..3);
    let sight = setup().sight(0, &view).unwrap();
    assert_eq!((sight.turn(), sight.legal()), (Some(0), game.sight().legal()));
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    for (place, value, cause) in [
        ("/hand", json!(null), "has its hand"),
        ("/hand", json!(["3s"]), "seat 0 has 18 cards, not 1"),
        ("/hand/0", json!("1s"), "\"1s\" is not a card"),
        ("/hand/0", json!("Ks"), "Ks is there twice"),
        ("/counts/1", json!(17), "counts of [18, 15, 17]"),
        ("/landlord", json!(1), "not the one that the bidding made"),
        ("/landlord", json!(3), "no seat 3"),
        ("/kitty", json!(null), "once there is a landlord"),
        ("/kitty", json!(["5s"]), "has 3 cards"),
        ("/kitty/0", json!("R"), "must still hold"),
        ("/deal", json!(4), "1 to 3"),
        ("/history/4/seat", json!(2), "it was seat 1's turn"),
        ("/history/4/action", json!("play:Q"), "same type and length"),
        ("/history/4/action", json!("play:3333"), "cannot have had those cards"),
        ("/history/4/action", json!("play:44"), "cards that have been played"),
        ("/history/4/action", json!("hello"), "an action is pass"),
    ] {
        let mut view = midgame().json(0);
        *view.pointer_mut(place).unwrap() = value;
        let error = setup().sight(0, &view).err().unwrap().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn hands_are_shown_only_once_the_match_is_over_however_it_ends() {
    let mut table = setup().deal(&Seed::from_bytes([1; 32]), &[]).unwrap();
    let seen = |table: &crate::Table| table.view(Viewer::Spectator).get().parse::<Value>().unwrap();
    table.resign(0).unwrap();
    for secret in ["hand", "hands", "kitty"] {
        assert_eq!(seen(&table)[secret], Value::Null);
    }
    table.abort().unwrap();
    assert_eq!(seen(&table)["hands"][2].as_array().unwrap().len(), 17);
    assert!(table.sight(0).legal().is_empty());
}
