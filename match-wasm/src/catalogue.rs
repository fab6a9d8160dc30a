//! The games and the cards, as `GET /games` and `GET /cards` list them.

use game_core::cards::{self, Listing};
use game_core::{GameId, OptionInfo};
use match_core::DealtCard;
use serde_json::{Value, json};

use crate::json::to_value;

pub fn games() -> Vec<Value> {
    GameId::ALL.iter().copied().map(describe_game).collect()
}

pub fn cards() -> Vec<Value> {
    cards::catalogue().iter().map(describe_card).collect()
}

fn describe_game(game: GameId) -> Value {
    let info = game.info();
    let option = |OptionInfo { name, values, .. }: &OptionInfo| json!({"name": name, "values": values, "default": values[0]});
    json!({
        "id": game,
        "seats": info.seats,
        "rules_version": info.rules_version,
        "options": info.options.iter().map(option).collect::<Vec<_>>(),
        "bot_levels": info.bot_levels,
        "ladder": info.ladder.iter().map(|level| json!({"level": level, "rung": level.rung()})).collect::<Vec<_>>(),
        "shared_device": info.shared_device,
    })
}

fn describe_card(listing: &'static Listing) -> Value {
    let mut card = to_value(&DealtCard::from(&listing.card));
    card["name"] = json!({"en": listing.name_en, "zh": listing.name_zh});
    card["tier"] = listing.tier.into();
    card["starter"] = listing.starter.into();
    card["art"] = json!({"figure": listing.figure, "ornament": listing.ornament});
    card
}
