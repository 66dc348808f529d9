//! From the clauses of a sentence about Komet to commands.
//!
//! Besides commands, its phrasebooks have these clauses:
//! - `took NAME CARD` and `laid NAME CARD`, where the card may be a rank alone;
//! - `likewise NAME CARD`, which has the verb of the clause just before, and where the card may be `comet`;
//! - `out NAME`, `left NAME COUNT [comet]`, `each of NAME… COUNT` and `counts COUNT…`, for a deal's end;
//! - `besides NAME COUNT`, for so many cards and then the comet too;
//! - `comet-fell`, which unlike a bare "komet" says that nobody holds it.

use kortbord_rules::Card;
use kortbord_rules::komet::{COMET, STAR_CARDS};

use crate::api::{Game, KometState, Phase, star_card_code};
use crate::notation::grammar::{Clause, Misreading, Read, unescape};
use crate::text::Words;

fn clause(words: &[&str]) -> Clause {
    words.iter().map(|word| word.to_string()).collect()
}

pub fn compose(clauses: Vec<Clause>, amends: bool, game: &Game) -> Read<Vec<Clause>> {
    let Some(komet) = &game.komet else { return Ok(clauses) };
    let is_of_end = |it: &Clause| matches!(&*it[0], "out" | "left" | "besides" | "each" | "counts");
    let ends_deal = amends || clauses.iter().any(is_of_end);
    let clauses = with_verbs(clauses, ends_deal)?;
    let mut deal = DealSoFar::of(game, komet);
    deal.is_followed &= !ends_deal;
    let commands = clauses.into_iter().map(|it| deal.command(it)).collect::<Read<Vec<_>>>()?;
    if ends_deal { tally(commands) } else { Ok(commands) }
}

/// Gives each `likewise` the verb of the clause before it. Only a line of shorthand needs none.
fn with_verbs(mut clauses: Vec<Clause>, ends_deal: bool) -> Read<Vec<Clause>> {
    let is_shorthand = !ends_deal && clauses.iter().all(|it| it[0] == "likewise");
    for at in 0..clauses.len() {
        let [verb, player, card] = &clauses[at][..] else { continue };
        if verb != "likewise" {
            continue;
        }
        let named = if card == "comet" { COMET.code() } else { card.clone() };
        clauses[at] = match at.checked_sub(1).map(|before| &*clauses[before][0]) {
            Some(verb @ ("took" | "laid")) => clause(&[verb, player, &named]),
            Some("left" | "each") if card == "comet" => clause(&["comet-held", player]),
            _ if is_shorthand => clause(&[verb, player, &named]),
            _ => return Err(Misreading::at("say-which-verb", &unescape(player))),
        };
    }
    Ok(clauses)
}

/// What the clauses so far have made of the deal.
struct DealSoFar<'a> {
    /// Card by card, or not begun.
    is_followed: bool,
    due: Option<Card>,
    /// Who must play first, while no card is down.
    opener: Option<&'a str>,
}

impl<'a> DealSoFar<'a> {
    fn of(game: &Game, komet: &'a KometState) -> DealSoFar<'a> {
        let leader = komet.leader.as_deref().or(komet.first_leader.as_deref());
        let is_open_to_all = game.rules.comet_after_stop == Some(true);
        DealSoFar {
            is_followed: leader.is_some() || komet.due.is_some(),
            due: komet.due.as_deref().and_then(|code| Card::read(code).ok()),
            opener: leader.filter(|_| komet.on_table.is_empty() && !is_open_to_all),
        }
    }

    fn command(&mut self, said: Clause) -> Read<Clause> {
        let (verb, player, card) = match &said[..] {
            [verb, player, card] if matches!(&**verb, "took" | "laid" | "likewise") => {
                (verb, player, card)
            }
            _ => {
                self.is_followed &= !matches!(&*said[0], "comet-played" | "comet-fell");
                return Ok(if said[0] == "comet-fell" { clause(&["comet"]) } else { said });
            }
        };
        let due = self.due.filter(|due| matches!(due, Card::Of(rank, _) if rank.letter() == card));
        let named = Card::read(card).ok().or(due);
        let star =
            star_card_code(card).filter(|code| STAR_CARDS.iter().any(|it| it.code() == *code));
        let may_play = self.is_followed && self.opener.is_none_or(|it| it == unescape(player));
        let is_taken = verb == "took";
        match (named, star) {
            // "Took" may be said of any card, but only of a star card does it mean a stake.
            (_, None) if is_taken => Err(Misreading::at("say-not-a-star-card", card)),
            (Some(COMET), _) if !may_play => self.highlight(&["comet"]),
            (Some(named), star) if !is_taken && (may_play || star.is_none()) => {
                (self.due, self.opener) = (named.above().filter(|_| named != COMET), None);
                Ok(clause(&["play", player, &named.code()]))
            }
            // A king that is played may be of any suit. One that is taken is the star's.
            (named, Some(star)) if named.is_some() || verb != "laid" => {
                self.highlight(&["claim", player, &star])
            }
            _ => Err(Misreading::at("say-which-suit", card)),
        }
    }

    fn highlight(&mut self, command: &[&str]) -> Read<Clause> {
        (self.is_followed, self.due) = (false, None);
        Ok(clause(command))
    }
}

/// All that is said of a deal's end, as one command.
fn tally(said: Vec<Clause>) -> Read<Vec<Clause>> {
    let (mut commands, mut tally, mut has_row) = (Vec::new(), clause(&["tally"]), false);
    for part in &said {
        match Vec::from_iter(part.iter().map(String::as_str))[..] {
            ["deal", ..] if tally.len() == 1 => commands.push(part.clone()),
            ["out", winner] => tally.insert(1, winner.to_owned()),
            ["left", player, count, "comet"] => {
                tally.extend([format!("{player}={count}"), format!("--comet={player}")]);
            }
            ["besides", player, others] => {
                let others =
                    others.parse::<u8>().map_err(|_| Misreading::at("say-not-a-count", others))?;
                tally.extend([
                    format!("{player}={}", u16::from(others) + 1),
                    format!("--comet={player}"),
                ]);
            }
            ["left", ref players @ .., count] | ["each", _, ref players @ .., count] => {
                tally.extend(players.iter().map(|player| format!("{player}={count}")));
            }
            ["counts", ref counts @ ..] if !has_row => {
                has_row = true;
                tally.extend(clause(counts));
            }
            ["counts", first, ..] => return Err(Misreading::at("say-out-of-place", first)),
            ["comet-held", player] => tally.push(format!("--comet={player}")),
            ["claim", player, card] => tally.push(format!("--stake={card}={player}")),
            ["comet"] => tally.push("--no-comet".to_owned()),
            _ => return Err(Misreading::new("say-end-alone")),
        }
    }
    // "Cia has four and the comet. Cia has the comet." says one thing twice.
    let mut once = Vec::new();
    tally.into_iter().for_each(|word| {
        if !(word.contains('=') && once.contains(&word)) {
            once.push(word);
        }
    });
    commands.push(once);
    Ok(commands)
}

pub fn examples(game: &Game, words: Words<'_>) -> Vec<String> {
    let Some(komet) = &game.komet else { return Vec::new() };
    let first = komet.leader.as_ref().or(komet.first_leader.as_ref()).unwrap_or(&game.players[0]);
    let first = komet.out.as_ref().unwrap_or(first);
    let others = Vec::from_iter(game.players.iter().filter(|player| *player != first));
    let last = others[others.len() - 1];
    if game.phase == Phase::Settling {
        return vec![say!(words, "did-hold-comet", player = last)];
    }
    let named = |code: &String| Card::read(code).ok().map(|card| words.card(card));
    let lead =
        ["4H", "4S", "4C"].map(str::to_owned).into_iter().find(|it| !komet.on_table.contains(it));
    let play = komet.due.as_ref().or(lead.as_ref()).and_then(named);
    let counts =
        others.iter().zip([3, 2, 1].into_iter().cycle()).map(|(it, n)| format!("{it} {n}"));
    let counts = Vec::from_iter(counts).join(", ");
    let comet = if komet.comet_played { "played" } else { "held" };
    [
        komet
            .claimable
            .first()
            .and_then(named)
            .map(|it| say!(words, "did-claim", player = last, card = it)),
        play.map(|card| say!(words, "did-play", player = first, card = card)),
        Some(say!(words, "say-a-tally", player = first, counts = counts, comet = comet)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
