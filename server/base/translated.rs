//! Our own words, which each reader's client shows in their language.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct Translated {
    pub en: &'static str,
    pub zh: &'static str,
}
