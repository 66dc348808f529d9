//! What the referee shows and says, in few words.

use std::fmt::Display;

use kortbord_rules::komet::{self, KometCall};
use kortbord_rules::points::PointsCall;
use kortbord_rules::svarteper::{self, Draw, Loss, SvarteperCall};
use kortbord_rules::{
    Call, Change, Game, GameCall, GameRules, Hands, Outcome, Payment, Play, Player, Row, SheetLine,
    Standings,
};

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".to_owned() } else { items.join(between) }
}

/// `Anna 3, Bo 5`, by the alphabet.
pub fn by_name<'a, T: Display>(numbers: impl IntoIterator<Item = (&'a str, T)>) -> String {
    let mut numbers: Vec<_> = numbers.into_iter().map(|(name, n)| format!("{name} {n}")).collect();
    numbers.sort();
    joined(numbers, ", ")
}

fn numbers<T: Display>(game: &Game, of: impl IntoIterator<Item = (Player, T)>) -> String {
    by_name(of.into_iter().map(|(player, number)| (game.roster().name(player), number)))
}

fn names(game: &Game, players: impl IntoIterator<Item = Player>) -> String {
    joined(players.into_iter().map(|player| game.roster().name(player)), " ")
}

pub fn fact(game: &Game, what: &str) -> String {
    let state = game.state();
    let scores = |at: Standings| numbers(game, at.places.iter().map(|it| (it.player, it.score)));
    let hands = |hands: Option<&Hands>| numbers(game, hands.into_iter().flat_map(Hands::iter));
    let places = || state.standings().places.into_iter();
    if let Some(deal) = what.strip_prefix("after deal ") {
        let standings = state.standings_after(deal.parse().unwrap());
        return standings.map_or_else(|refusal| refusal.code().to_owned(), scores);
    }
    match (what, state.open_deal().map(|deal| &deal.play)) {
        ("scores", _) => scores(state.standings()),
        ("star", _) => joined(state.standings().star.unwrap().iter().map(|point| point.1), " "),
        ("places", _) => {
            joined(places().map(|it| format!("{} {}", it.rank, names(game, [it.player]))), ", ")
        }
        ("deals won", _) => numbers(game, places().map(|it| (it.player, it.record.won))),
        ("deals played", _) => numbers(game, places().map(|it| (it.player, it.record.deals))),
        ("caught", _) => numbers(game, places().map(|it| (it.player, it.record.caught))),
        ("winners", _) => names(game, state.winners()),
        ("seated", _) => names(game, state.seated().to_vec()),
        ("dealer", _) => names(game, state.dealer()),
        ("phase", _) => serde_json::to_value(state.phase()).unwrap().as_str().unwrap().to_owned(),
        ("deals", _) => format!("{} of {}", state.deals_done(), joined(state.deals_total(), "")),
        ("laps", _) => format!("{} of {}", state.laps_done(), joined(state.laps(), "")),
        ("seq", _) => game.seq().to_string(),
        ("standing", _) => joined(game.standing_seqs().map(|seqs| format!("{seqs:?}")), ", "),
        ("next hands", _) => hands(state.next_deal().as_ref().and_then(|deal| deal.play.hands())),
        ("ended by itself", _) => state.ended_by_itself().to_string(),
        ("sheet", _) => joined(state.sheet().iter().map(|it| row(game, it)), ", "),
        ("last changes", _) => numbers(game, state.sheet().pop().unwrap().changes),
        ("hands", play) => hands(play.and_then(Play::hands)),
        ("at most", Some(Play::Komet(deal))) => hands(Some(deal.hands_at_most())),
        (_, Some(Play::Komet(deal))) => komet_fact(game, deal, what),
        (_, Some(Play::Svarteper(deal))) => svarteper_fact(game, deal, what),
        _ => panic!("with no deal open there is no `{what}`"),
    }
}

fn komet_fact(game: &Game, deal: &komet::Deal, what: &str) -> String {
    match what {
        "due" => joined(deal.due(), ""),
        "leader" => names(game, deal.leader()),
        "on table" => joined(deal.on_table(), " "),
        "claimable" => joined(deal.claimable(), " "),
        _ => panic!("Komet has no `{what}`"),
    }
}

fn svarteper_fact(game: &Game, deal: &svarteper::Deal, what: &str) -> String {
    let GameRules::Svarteper(rules) = game.state().rules() else { unreachable!() };
    match what {
        "due" => joined(deal.due_draw().map(|it| draw(game, it)), ""),
        "or" => joined(deal.other_draw().map(|it| draw(game, it)), ""),
        "pairs left" => deal.pairs_left().to_string(),
        "odd" => joined(rules.deck.odd_cards(deal.laid()), " "),
        _ => panic!("Svarteper has no `{what}`"),
    }
}

fn draw(game: &Game, draw: Draw) -> String {
    [draw.drawer, draw.offerer].map(|player| game.roster().name(player)).join(" from ")
}

/// A deal goes by its number and dealer.
fn row(game: &Game, row: &Row) -> String {
    let (dealing, marks) = match &row.line {
        SheetLine::Deal(deal) => {
            (&deal.dealing, [(deal.amended, " amended"), (deal.overruled, " overruled")])
        }
        SheetLine::OpenDeal(deal) => {
            (&deal.dealing, [(true, " open"), (deal.overruled, " overruled")])
        }
        SheetLine::Transfer(_) => return "transfer".to_owned(),
        SheetLine::Adjustment(_) => return "adjustment".to_owned(),
        SheetLine::Seating(_) => return "seating".to_owned(),
    };
    let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
    format!("{} {}{marks}", dealing.number, names(game, [dealing.dealer]))
}

pub fn call(game: &Game, call: &Call) -> String {
    let name = |player: &Player| game.roster().name(*player);
    match call {
        Call::Game(GameCall::Komet(call)) => komet_call(game, call),
        Call::Game(GameCall::Svarteper(call)) => svarteper_call(game, call),
        Call::Game(GameCall::Points(call)) => match call {
            PointsCall::Adjusted(it) => format!("adjusted {} {}", name(&it.player), it.points),
            PointsCall::RepeatedAdjustment => "repeated_adjustment".to_owned(),
            PointsCall::RepeatedTotals => "repeated_totals".to_owned(),
            PointsCall::CountsUp => "counts_up".to_owned(),
            PointsCall::StartsAt(player, score) => format!("latecomer {} {score}", name(player)),
            PointsCall::RulesChanged(_) => "rules_changed".to_owned(),
        },
        Call::Reopened { deals_left } => format!("reopened {deals_left:?}"),
        Call::Resized { from, to } => format!("resized {from} to {to}"),
        Call::EndScoreDropped(score) => format!("end_score_dropped {score}"),
        Call::Dealt { deal, dealer, pays } => format!("deal {deal} {} pays {pays}", name(dealer)),
        Call::DealtTwice(dealer) => format!("dealt_twice {}", name(dealer)),
        Call::Paid(Payment::Stake { taker, card, chips }) => {
            format!("stake_taken {} {card} {chips}", name(taker))
        }
        Call::Paid(payment) => {
            let (from, to) = payment.sides();
            format!("{} pays {} {}", names(game, from), names(game, to), payment.chips())
        }
        Call::PlayerOut(player) => format!("player_out {}", name(player)),
        Call::Overruled => "overruled".to_owned(),
        Call::DealOver { outcome: Outcome::Komet(tally), .. } => {
            format!("deal_over {} wins", name(&tally.winner))
        }
        Call::DealOver { outcome: Outcome::Svarteper(Loss { loser }), .. } => {
            format!("deal_over {} loses", name(loser))
        }
        Call::DealOver { outcome: Outcome::Points(scores), .. } => {
            format!("deal_over ({})", numbers(game, scores.all().to_vec()))
        }
        Call::Amended { deal, changes } => {
            format!("amended {deal} ({})", numbers(game, changes.clone()))
        }
        Call::Voided { dealer } => format!("voided {}", name(dealer)),
        Call::Recounted => "recounted".to_owned(),
        Call::Seated(players) => format!("seated {}", names(game, players.clone())),
        Call::Extended { laps } => format!("extended to {laps}"),
        Call::Undone(entries) => format!("undone {}", entries.len()),
        Call::Redone(entries) => format!("redone {}", entries.len()),
        Call::Mended { mend, changes, dealers } => {
            let done = match mend.change {
                Change::Strike => "struck",
                Change::Insert { .. } => "inserted",
                Change::Restate { .. } => "restated",
            };
            let (changes, dealers) = (numbers(game, changes.clone()), names(game, dealers.clone()));
            format!("{done} {} ({changes}) then {dealers}", mend.deal)
        }
        Call::SameAsDeal(deal) => format!("same_as_last_deal {deal}"),
        Call::RepeatedTransfer => "repeated_transfer".to_owned(),
        Call::Joined { from, to } => format!("renamed {} to {}", name(from), name(to)),
        Call::Unjoined { from, to } => format!("unjoined {} from {}", name(from), name(to)),
        Call::UnevenFinish { leaders } => format!("uneven_finish {}", names(game, leaders.clone())),
        Call::GameOver { winners } => format!("game_over {}", names(game, winners.clone())),
    }
}

fn komet_call(game: &Game, call: &KometCall) -> String {
    let name = |player: &Player| game.roster().name(*player);
    match call {
        KometCall::Stop { leader, .. } => format!("stop {}", name(leader)),
        KometCall::Comet { .. } => "comet".to_owned(),
        KometCall::StakeClosed { card, .. } => format!("stake_closed {card}"),
        KometCall::StakeReturned { player, card, chips } => {
            format!("stake_returned {} {card} {chips}", name(player))
        }
        KometCall::Reassigned { cards, from, to } => {
            format!("reassigned {} from {} to {}", joined(cards, " "), name(from), name(to))
        }
        KometCall::Replaced { sequence: [first, last], .. } => {
            format!("replaced {first} to {last}")
        }
        KometCall::MovedDown { player, card } => format!("moved_down {} {card}", name(player)),
        KometCall::Withdrawn(card) => format!("withdrawn {}", card.code()),
    }
}

fn svarteper_call(game: &Game, call: &SvarteperCall) -> String {
    let name = |player: &Player| game.roster().name(*player);
    match call {
        SvarteperCall::Drew(drew) => draw(game, *drew),
        SvarteperCall::Paired { .. } => "pair".to_owned(),
        SvarteperCall::PairMoved { from, to, .. } => {
            format!("pair_moved from {} to {}", name(from), name(to))
        }
        SvarteperCall::LatePair(player) => format!("late_pair {}", name(player)),
        SvarteperCall::MissedPair(player) => format!("missed_pair {}", name(player)),
    }
}
