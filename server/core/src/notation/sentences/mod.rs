//! Sentences in Swedish, Norwegian and English. One is read only if the clauses of one language's
//! phrasebook cover all of it, so whatever a phrasebook lacks is refused: negations too.

mod blame;
mod matching;
mod rows;
mod slots;

use matching::{SAME, Sentence};
use slots::Players;

use super::commands::{OTHER_COMMANDS, commands, find};
use super::grammar::{Clause, DRY_RUN, HasNotation, Misreading, Read};
use super::phrasebook::{Phrasebook, SENTENCE_ENDS, Token, command_words, tokens};
use super::scene::Scene;
use super::statements;
use crate::api::{Event, Forms};
use crate::limits::MAX_SENTENCE_WORDS;
use crate::text::Language;

const AMEND: &str = "--amend";
/// A clause that says which deal the rest is about.
const HEADING: &str = "heading";

/// All that `text` can mean, which is at least one thing.
pub(super) fn read(text: &str, scene: &Scene) -> Read<Vec<Vec<Event>>> {
    let text = Vec::from_iter(text.split(' ').filter(|word| *word != DRY_RUN)).join(" ");
    let (game, words) = (&scene.game, tokens(&text, MAX_SENTENCE_WORDS + 1));
    if words.len() > MAX_SENTENCE_WORDS {
        return Err(Misreading::new("say-too-long").with("most", MAX_SENTENCE_WORDS));
    }
    let players = Players::of(game);
    let (mut readings, mut faults, mut tries) = (Vec::new(), Vec::new(), Vec::new());
    for language in [scene.language]
        .into_iter()
        .chain(Language::ALL.into_iter().filter(|it| *it != scene.language))
    {
        let book = Phrasebook::of(Some(game.kind), language);
        let sentence = Sentence::new(straightened(&words, book, &players), book, &players);
        for clauses in sentence.readings().into_iter().filter(|it| !it.is_empty()) {
            match refuse_shorthand(&clauses, &text, scene).and_then(|()| events(clauses, scene)) {
                Ok(events) if readings.contains(&events) => {}
                Ok(events) => readings.push(events),
                Err(mut why) => {
                    why.is_parsed = true;
                    faults.push(why);
                }
            }
        }
        tries.push(sentence);
    }
    if !readings.is_empty() {
        return Ok(readings);
    }
    Err(faults.into_iter().next().unwrap_or_else(|| {
        let english = commands().map(|it| it.name).chain(OTHER_COMMANDS);
        let own = command_words(scene.language).iter().map(|it| it.0);
        let others = Language::ALL.into_iter().flat_map(command_words).map(|it| it.0);
        let commands = Vec::from_iter(own.chain(english).chain(others));
        let likeliest =
            tries.iter().min_by_key(|it| (it.unknown().count(), usize::MAX - it.reached.get()));
        likeliest.map_or_else(|| Misreading::new("say-empty"), |it| it.blame(game, &commands))
    }))
}

/// Bare numbers or cards mean something only to someone who types them as shorthand.
fn refuse_shorthand(clauses: &[Clause], text: &str, scene: &Scene) -> Read<()> {
    let shorthand = scene.game.kind.notation().shorthand;
    let mut said = clauses.iter().filter(|it| !is_option(&it[0])).peekable();
    let is_bare = said.peek().is_some() && said.all(|it| shorthand.contains(&&*it[0]));
    let amends = clauses.iter().any(|it| it[0] == AMEND);
    let is_spoken = scene.forms == Forms::Sentences || text.contains(SENTENCE_ENDS);
    if is_spoken && (is_bare && !amends || text.contains('=')) {
        return Err(Misreading::new("say-shorthand"));
    }
    Ok(())
}

/// With "nu tog Cia" as "Cia tog", and without words such as "just" that add nothing.
fn straightened<'a>(
    words: &[Token<'a>],
    book: &Phrasebook,
    players: &Players<'_>,
) -> Vec<Token<'a>> {
    let mut words = words.to_vec();
    for word in &mut words {
        // "sa" is a word of its own, and not "så" without its ring.
        if word.text.is_ascii()
            && book.is("needs-accents", &word.key)
            && players.at(std::slice::from_ref(word), 0).is_empty()
        {
            word.key.push('\'');
        }
    }
    let (words, mut straight, mut at) = (&words[..], Vec::new(), 0);
    let name_ends = |at: usize| players.at(words, at).last().map(|found| found.0);
    while let Some(word) = words.get(at) {
        let is_inverted = book.is("fronted", &word.key) && name_ends(at + 1).is_none();
        let inverted = is_inverted.then(|| name_ends(at + 2));
        let from = at;
        at = match (name_ends(at).or(word.quoted.map(|it| at + it.1)), inverted.flatten()) {
            (Some(end), _) => {
                straight.extend_from_slice(&words[from..end]);
                end
            }
            (None, Some(end)) => {
                straight.extend(words[from + 2..end].iter().chain([&words[from + 1]]).cloned());
                end
            }
            (None, None) => {
                straight.extend((!book.is("aside", &word.key)).then(|| word.clone()));
                at + 1
            }
        };
    }
    straight
}

fn events(clauses: Vec<Clause>, scene: &Scene) -> Read<Vec<Event>> {
    let (options, mut clauses): (Vec<_>, Vec<_>) =
        clauses.into_iter().partition(|it| is_option(&it[0]));
    for at in 0..clauses.len() {
        if clauses[at].get(1).is_some_and(|word| word == SAME) {
            let before = clauses[..at].last().and_then(|it| it.get(1));
            let player = before.filter(|word| scene.names(&[]).exact(word).is_some());
            clauses[at][1] = player.ok_or_else(|| Misreading::new("say-by-whom"))?.clone();
        }
    }
    let headings = Vec::from_iter(clauses.extract_if(.., |it| it[0] == HEADING));
    let amends = options.iter().any(|it| it[0] == AMEND) && !clauses.is_empty();
    let mut commands = (scene.game.kind.notation().compose)(clauses, amends, &scene.game)?;
    if amends && commands.len() > 1 {
        return Err(Misreading::new("say-one-at-a-time"));
    }
    add_options(&mut commands, options)?;
    let forms = commands.iter().map(|words| statements::form(words, scene.game.kind));
    let events = forms.map(|form| scene.events(&form?, &[]));
    let events = events.collect::<Read<Vec<_>>>()?.concat();
    let is_last = |event: &Event| {
        event.is_result() || event.retells() || matches!(event, Event::Void {} | Event::Finish {})
    };
    let (_, before) = events.split_last().ok_or_else(|| Misreading::new("say-amend-what"))?;
    if !before.is_empty() && (events.iter().any(Event::stands_alone) || before.iter().any(is_last))
    {
        return Err(Misreading::new("say-one-at-a-time"));
    }
    let deal = scene.game.deals_done + 1;
    if let Some(heading) = headings.iter().find(|it| it[1] != deal.to_string()) {
        return Err(Misreading::at("say-other-deal", &heading[1]).with("deal", deal));
    }
    scene.with_deal(events)
}

fn is_option(meaning: &str) -> bool {
    meaning.starts_with("--")
}

/// Each goes to the last command that can take it.
fn add_options(commands: &mut [Clause], options: Vec<Clause>) -> Read<()> {
    for option in options {
        let takes_it = |words: &&mut Clause| {
            let mut arguments = find(&words[0]).into_iter().flat_map(|it| it.arguments);
            arguments.any(|it| it.long.contains(&&option[0][2..]))
        };
        let lack = if option[0] == AMEND { "say-amend-what" } else { "say-overrule-what" };
        commands.iter_mut().rfind(takes_it).ok_or_else(|| Misreading::new(lack))?.extend(option);
    }
    Ok(())
}
