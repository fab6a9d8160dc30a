//! Stand-ins that describe, in the API's documents, types that cannot describe themselves.

use std::borrow::Cow;

use game_core::{EndReason, Level, cards};
use strum::VariantNames;
use utoipa::openapi::schema::{ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::entry::Event;

macro_rules! stand_in {
    ($name:ident, $description:literal, $schema:expr) => {
        #[doc = $description]
        pub struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                $schema.description(Some($description)).into()
            }
        }

        impl ToSchema for $name {
            fn name() -> Cow<'static, str> {
                stringify!($name).into()
            }
        }
    };
}

fn one_of(names: impl Iterator<Item = &'static str>) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names))
}

stand_in!(GameId, "A game.", one_of(game_core::GameId::ALL.iter().map(|game| game.name())));
stand_in!(BotLevel, "How well a bot plays.", one_of(Level::all().map(Level::name)));
stand_in!(ResultReason, "What ended a match.", one_of(EndReason::ALL.iter().map(|it| it.name())));
stand_in!(Element, "A card's element.", one_of(cards::Element::ALL.iter().map(|it| it.name())));
stand_in!(EntryKind, "What an entry of a log records.", one_of(Event::VARIANTS.iter().copied()));

// The server adds each game's forms to these two.
stand_in!(View, "A position, in the form of the match's game.", ObjectBuilder::new());
stand_in!(
    Effects,
    "What animating an action needs, in a form of the match's game. It is empty if the action says \
     it all.",
    ObjectBuilder::new()
);
