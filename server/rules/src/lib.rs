mod event;
mod house_rules;
pub use event::Event;
pub use house_rules::*;
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    BetweenDeals,
    Playing,
    Settling,
    Finished,
}
