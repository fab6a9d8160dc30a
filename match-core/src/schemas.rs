//! Stand-ins that describe, in the API's documents, types that cannot describe themselves.

use std::borrow::Cow;

use game_core::{EndReason, Level, cards};
use strum::VariantNames;
use utoipa::openapi::schema::{ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::entry::Event;
use crate::time_control::TimeControl;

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

stand_in!(ClockKind, "How a clock shares time out.", one_of(["bank", "days"].into_iter()));

/// A bank of time for the whole game, or so many days for each move.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes `TimeControl`")]
struct Clock {
    kind: ClockKind,
    /// For `bank`: what each seat begins with, from 5 to 10,800.
    #[schema(nullable = false)]
    seconds: Option<u32>,
    /// For `bank`: the seconds that each move adds, from 0, the default, to 180.
    #[schema(nullable = false)]
    increment: Option<u32>,
    /// For `days`: 1 to 14.
    #[schema(nullable = false)]
    days: Option<u32>,
}

// One object, since a generated client would fail on a new form among several.
impl PartialSchema for TimeControl {
    fn schema() -> RefOr<Schema> {
        Clock::schema()
    }
}

impl ToSchema for TimeControl {
    fn name() -> Cow<'static, str> {
        Clock::name()
    }

    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        Clock::schemas(schemas);
    }
}

// The server adds each game's forms to these two.
stand_in!(View, "A position, in the form of the match's game.", ObjectBuilder::new());
stand_in!(
    Effects,
    "What animating an action needs, in a form of the match's game. It is empty if the action says \
     it all.",
    ObjectBuilder::new()
);
