//! A new game and its house rules, as options.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indexmap::IndexMap;
use kortbord::api::{AfterOut, FirstOffer, Kind, Pairing, Rules, Variant};

use super::Message;

/// Parses one of `values`, each with its name first and then its other spellings.
pub fn choice<T: Copy + Send + Sync + 'static>(
    values: &'static [(T, &'static [&'static str])],
) -> impl TypedValueParser<Value = T> {
    let possible = |names: &[&'static str]| PossibleValue::new(names[0]).aliases(&names[1..]);
    let parser = PossibleValuesParser::new(values.iter().map(|(_, names)| possible(names)));
    parser.try_map(move |typed| {
        let found = values.iter().find(|(_, names)| possible(names).matches(&typed, true));
        found.map(|(value, _)| *value).ok_or(typed)
    })
}

#[derive(Clone, Debug, Args)]
pub struct NewGame {
    #[arg(ignore_case = true, value_parser = choice(&[
        (Kind::Komet, &["komet", "comet"]),
        (Kind::Svarteper, &["svarteper", "sorteper", "svartepetter", "svarte petter"]),
    ]))]
    pub kind: Kind,
    #[arg(value_name = "PLAYERS")]
    pub first_players: Vec<String>,
    #[arg(long, value_name = "N")]
    laps: Option<u32>,
    #[arg(long, alias = "chips", value_name = "N")]
    starting_chips: Option<u32>,
    #[arg(long = "stake", alias = "stakes", value_name = "CARD=N", value_delimiter = ',')]
    stakes: Vec<String>,
    #[arg(long)]
    comet_after_stop: bool,
    #[arg(long, ignore_case = true, value_parser = choice(&[
        (Variant::Norwegian, &["norwegian"]),
        (Variant::Joker, &["joker"]),
        (Variant::OldMaid, &["old_maid", "old-maid"]),
        (Variant::Pictures, &["pictures"]),
    ]))]
    variant: Option<Variant>,
    #[arg(long, value_name = "CARD")]
    pub removed: Option<String>,
    #[arg(long, ignore_case = true, value_parser = choice(&[
        (Pairing::RankAndColour, &["rank_and_colour", "rank-and-colour"]),
        (Pairing::Rank, &["rank"]),
    ]))]
    pairing: Option<Pairing>,
    #[arg(long, value_name = "N")]
    picture_pairs: Option<u32>,
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = choice(&[
        (FirstOffer::LeftOfDealer, &["left_of_dealer", "left-of-dealer"]),
        (FirstOffer::Dealer, &["dealer"]),
    ]))]
    first_offer: Option<FirstOffer>,
    #[arg(long, value_name = "WHAT", ignore_case = true, value_parser = choice(&[
        (AfterOut::NextOffers, &["next_offers", "next-offers"]),
        (AfterOut::NextDraws, &["next_draws", "next-draws"]),
    ]))]
    after_out: Option<AfterOut>,
    #[arg(long)]
    no_track_draws: bool,
}

impl NewGame {
    /// The house rules that were named. The service fills in the others.
    pub fn rules(&self) -> Result<Rules, Message> {
        let mut stakes = IndexMap::new();
        for word in &self.stakes {
            let stake = word.split_once('=').and_then(|(card, n)| Some((card, n.parse().ok()?)));
            let (card, chips) =
                stake.ok_or_else(|| Message::new("not-a-stake-size").with("word", word))?;
            if stakes.insert(card.to_owned(), chips).is_some() {
                return Err(Message::new("given-twice").with("word", card));
            }
        }
        Ok(Rules {
            laps: self.laps,
            starting_chips: self.starting_chips,
            stakes: (!stakes.is_empty()).then_some(stakes),
            comet_after_stop: self.comet_after_stop.then_some(true),
            variant: self.variant,
            removed: self.removed.clone(),
            pairing: self.pairing,
            picture_pairs: self.picture_pairs,
            first_offer: self.first_offer,
            after_out: self.after_out,
            track_draws: self.no_track_draws.then_some(false),
        })
    }
}
