//! From the clauses of a sentence about Komet to commands.
//!
//! Besides commands, its phrasebooks have these clauses:
//! - `took NAME CARD` and `laid NAME CARD`, where the card may be a rank alone;
//! - `took NAME it` and `laid NAME it`, which tell more of that player's cards just before;
//! - `likewise NAME CARD`, which has the verb of the clause just before, and where the card may be `comet`;
//! - `out NAME`, `left NAME COUNT [comet]`, `each of NAME… COUNT` and `counts COUNT…`, for a deal's end;
//! - `besides NAME COUNT`, for so many cards and then the comet too;
//! - `comet-fell`, which unlike a bare "komet" says that nobody holds it.

use kortbord_rules::Card;
use kortbord_rules::komet::{COMET, STAR_CARDS};

use crate::api::{Game, KometState, star_card_code};
use crate::notation::grammar::{Clause, Misreading, Read, players_of, unescape};

fn clause(words: &[&str]) -> Clause {
    words.iter().map(|word| word.to_string()).collect()
}

pub fn compose(clauses: Vec<Clause>, amends: bool, game: &Game) -> Read<Vec<Clause>> {
    let Some(komet) = &game.komet else { return Ok(clauses) };
    let is_of_end = |it: &Clause| matches!(&*it[0], "out" | "left" | "besides" | "each" | "counts");
    let ends_deal = amends || clauses.iter().any(is_of_end);
    let clauses = said_once(with_verbs(clauses, ends_deal)?)?;
    let mut deal = DealSoFar::of(game, komet);
    deal.is_followed &= !ends_deal;
    let commands = clauses.into_iter().map(|it| deal.command(it)).collect::<Read<Vec<_>>>()?;
    if ends_deal { tally(commands, amends, game) } else { Ok(commands) }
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

/// "Bo la esset och tar insatsen" is one stake, and "ruter nio är lagd, kometen föll" one comet.
fn said_once(said: Vec<Clause>) -> Read<Vec<Clause>> {
    let mut clauses = Vec::<Clause>::new();
    let is_card = |it: &Clause| matches!(&*it[0], "took" | "laid" | "likewise");
    let is_comet = |it: &Clause| {
        matches!(&*it[0], "comet-played" | "comet-fell") || it[0] == "laid" && it[2] == COMET.code()
    };
    for clause in said {
        let is_own = |it: &&mut Clause| is_card(it) && is_card(&clause) && it[1] == clause[1];
        let is_fallen = clause[0] == "comet-fell" && clauses.last().is_some_and(is_comet);
        let is_told = clause.last().is_some_and(|it| it == "it") && is_card(&clause);
        let own = clauses.iter_mut().rev().take_while(is_own);
        let same = Vec::from_iter(own.filter(|it| is_told || is_same_star(&it[2], &clause[2])));
        if same.is_empty() && is_told {
            return Err(Misreading::at("say-which-card", &unescape(&clause[1])));
        }
        let is_new = same.is_empty() && !is_fallen;
        for earlier in same.into_iter().filter(|it| clause[0] == "took" || it[0] == "likewise") {
            earlier[0].clone_from(&clause[0]);
        }
        if is_new && !(clause[0] == "out" && clauses.contains(&clause)) {
            clauses.push(clause);
        }
    }
    Ok(clauses)
}

/// The code of the star card that `card` names, by itself or by its rank.
fn on_the_star(card: &str) -> Option<String> {
    star_card_code(card).filter(|code| STAR_CARDS.iter().any(|it| it.code() == *code))
}

fn is_same_star(one: &str, other: &str) -> bool {
    on_the_star(one).is_some_and(|star| Some(star) == on_the_star(other))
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
        let may_play = self.is_followed && self.opener.is_none_or(|it| it == unescape(player));
        let is_taken = verb == "took";
        match (named, on_the_star(card)) {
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
fn tally(said: Vec<Clause>, amends: bool, game: &Game) -> Read<Vec<Clause>> {
    let counted = said.iter().filter(|it| matches!(&*it[0], "out" | "left" | "besides" | "each"));
    let counted =
        counted.flat_map(|it| if it[0] == "each" { &it[2..it.len() - 1] } else { &it[1..2] });
    let counted = Vec::from_iter(counted.map(String::as_str));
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
                for &player in players {
                    let players = players_of(player, &counted, amends, game)?;
                    tally.extend(players.iter().map(|player| format!("{player}={count}")));
                }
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
    for word in tally {
        if !(word.contains('=') && once.contains(&word)) {
            once.push(word);
        }
    }
    commands.push(once);
    Ok(commands)
}
