//! A Komet deal's end, in its long and short forms, laid over what is already recorded.

use indexmap::IndexMap;

use crate::api::{Event, Game, Phase, SheetRow, star_card_code};
use crate::notation::grammar::{
    DASHES, Given, Misreading, Names, Read, counts, is_count, not_a_number,
};

/// What `tally` says. It starts from the deal that it amends, or from the open one.
pub fn event(given: &Given, names: &Names, amended: Option<&SheetRow>) -> Read<Event> {
    let recorded = amended.cloned().unwrap_or_else(|| open_deal(given, names.game));
    laid_over(given.words("result"), given, given.deal(), &recorded, names)
}

fn laid_over(
    result: &[String],
    given: &Given,
    amends: Option<u16>,
    recorded: &SheetRow,
    names: &Names,
) -> Read<Event> {
    let (game, no_comet) = (names.game, given.has("no_comet"));
    let names = names.among(&recorded.players);
    let (named, count_words, stake_words) = sort(result, &names)?;

    let everyone = count_words.iter().filter(|word| is_count(word)).count() == names.seated.len();
    let counted = |name: &&String| everyone || Some(*name) != named.as_ref();
    let counts =
        counts(&count_words, &names.seated.iter().filter(counted).collect::<Vec<_>>(), &names)?;
    let first_out = counts.iter().find(|(_, count)| count.cards == 0).map(|(name, _)| name.clone());
    // With no such deal to amend any name will do, for the referee's refusal is about the deal.
    let anyone = game.players.first().filter(|_| amends.is_some()).cloned();
    let winner = named.or(first_out).or(recorded.winner.clone()).or(anyone);
    let winner = winner.ok_or_else(|| Misreading::new("say-no-winner"))?;

    let mut holders: Vec<String> = names.full_if_given(given.word("comet"))?.into_iter().collect();
    holders.extend(counts.iter().filter(|(_, count)| count.marked).map(|(name, _)| name.clone()));
    holders.dedup();
    if holders.len() + usize::from(no_comet) > 1 {
        return Err(Misreading::new("say-one-comet"));
    }

    let known = recorded.cards_left.iter().flatten().filter(|(name, _)| **name != winner);
    let known = known.map(|(name, &cards)| (name.clone(), u8::try_from(cards).unwrap_or(u8::MAX)));
    let mut cards_left: IndexMap<String, u8> = known.collect();
    cards_left.extend(counts.into_iter().map(|(name, count)| (name, count.cards)));
    cards_left.retain(|name, cards| *name != winner || *cards > 0);

    let stake_words: Vec<&String> = stake_words.into_iter().chain(given.words("takers")).collect();
    Ok(Event::Tally {
        winner,
        cards_left,
        comet_holder: holders.pop().or(recorded.comet_holder.clone().filter(|_| !no_comet)),
        stakes: takers(&stake_words, recorded.stakes_taken.clone(), &names)?,
        amends,
        overrule: given.has("overrule"),
    })
}

/// The result of a mend. Those who no longer sit in `recorded` take their part of it with them.
pub fn of_mend(
    result: &[String],
    given: &Given,
    mut recorded: SheetRow,
    names: &Names,
) -> Read<Event> {
    let sits = |name: &String| recorded.players.contains(name);
    recorded.winner.take_if(|winner| !sits(winner));
    recorded.comet_holder.take_if(|holder| !sits(holder));
    recorded.cards_left.get_or_insert_default().retain(|name, _| sits(name));
    recorded.stakes_taken.get_or_insert_default().retain(|_, taker| sits(taker));

    let mut event = laid_over(result, given, None, &recorded, names)?;
    if let Event::Tally { stakes: stakes @ None, .. } = &mut event {
        *stakes = recorded.stakes_taken;
    }
    Ok(event)
}

/// As much of the open deal as a tally need not repeat.
fn open_deal(given: &Given, game: &Game) -> SheetRow {
    let mut row = SheetRow { players: game.players.clone(), ..SheetRow::default() };
    let Some(komet) = game.komet.as_ref().filter(|_| given.deal().is_none()) else {
        row.stakes_taken = (given.deal().is_some() || given.has("overrule")).then(IndexMap::new);
        return row;
    };
    // Hands that nobody has played from say nothing of how the deal ended.
    if game.phase == Phase::Settling || (given.has("overrule") && !komet.on_table.is_empty()) {
        row.winner = komet.out.clone();
        row.cards_left = game.hands.clone();
    }
    row.stakes_taken = given.has("overrule").then(|| komet.stakes_taken.clone());
    row
}

type Sorted<'a> = (Option<String>, Vec<&'a String>, Vec<&'a String>);

/// Tells the winner's name, the counts and the stakes apart.
fn sort<'a>(words: &'a [String], names: &Names) -> Read<Sorted<'a>> {
    let (mut winner, mut counts, mut stakes) = (None, Vec::new(), Vec::new());
    let all_in_order = words.iter().filter(|word| is_count(word)).count() == names.seated.len();
    for word in words {
        // Where no players are known, no counts can be in seat order.
        let is_name = names.exact(word).is_some() && !(all_in_order && is_count(word))
            || names.seated.is_empty() && !word.contains('=');
        let is_star = |cards: &str| cards.split(',').all(|card| star_card_code(card).is_some());
        match word.split_once('=') {
            _ if is_name && winner.is_none() => winner = Some(names.full(word)?),
            Some((cards, taker)) if is_star(cards) && (taker == "-" || !is_count(taker)) => {
                stakes.push(word);
            }
            None if winner.is_none()
                && !word.starts_with(|c: char| c.is_ascii_digit() || DASHES.contains(&c)) =>
            {
                winner = Some(names.full(word)?);
            }
            None if !is_count(word) => return Err(not_a_number(word, "say-not-a-count")),
            _ => counts.push(word),
        }
    }
    Ok((winner, counts, stakes))
}

/// Who took each stake: `recorded`, changed by words such as `A=Cia`, `K,Q=Bo` and `J=-`.
fn takers(
    words: &[&String],
    recorded: Option<IndexMap<String, String>>,
    names: &Names,
) -> Read<Option<IndexMap<String, String>>> {
    let mut given = IndexMap::new();
    for word in words {
        let not_a_taker = || Misreading::at("say-not-a-taker", word);
        let (cards, taker) = word.split_once('=').ok_or_else(not_a_taker)?;
        let taker = match taker {
            "" => return Err(not_a_taker()),
            "-" if recorded.is_none() => return Err(Misreading::at("say-taker-stays", word)),
            "-" => None,
            _ => Some(names.full(taker)?),
        };
        for card in cards.split(',') {
            let code = star_card_code(card).unwrap_or_else(|| card.to_owned());
            if taker.is_none() && star_card_code(card).is_none() {
                return Err(not_a_taker());
            }
            if given.insert(code, taker.clone()).is_some() {
                return Err(Misreading::at("say-twice", card));
            }
        }
    }
    if given.is_empty() {
        return Ok(None);
    }
    let mut takers = recorded.unwrap_or_default();
    takers.retain(|card, _| !given.contains_key(card));
    takers.extend(given.into_iter().filter_map(|(card, taker)| Some((card, taker?))));
    Ok(Some(takers))
}
