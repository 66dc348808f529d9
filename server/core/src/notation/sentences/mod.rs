//! Sentences in Swedish, Norwegian and English. One is read only if one language's phrasebook covers
//! all of it, so whatever a phrasebook lacks is refused: negations too.

mod blame;
mod clauses;
mod matching;
mod meanings;
mod near_misses;
mod rows;
mod slots;
mod words;

use clauses::{AMEND, is_option};
use matching::Sentence;
pub(super) use near_misses::{Gist, NearMiss, gist, near_miss};
use slots::Players;

use super::commands::{OTHER_COMMANDS, commands};
use super::grammar::{Clause, DRY_RUN, HasNotation, Misreading, Read};
use super::phrasebook::{Phrasebook, SENTENCE_ENDS, command_words, tokens};
use super::scene::Scene;
use crate::api::{Event, Forms};
use crate::limits::MAX_SENTENCE_WORDS;
use crate::text::Language;

/// A clause that is a question to the scorekeeper.
const ASK: &str = "ask";

/// All that `text` can mean, which is at least one thing.
pub(super) fn read(text: &str, scene: &Scene) -> Read<Vec<Vec<Event>>> {
    let text = without_dry_run(text);
    let tries = in_each_language(&text, scene)?;
    let (mut readings, mut faults) = (Vec::new(), Vec::new());
    for sentence in tries.iter().filter(|it| it.has_only_known_words()) {
        for clauses in sentence.readings().into_iter().filter(|it| is_statement(it)) {
            let events = refuse_shorthand(&clauses, &text, scene);
            match events.and_then(|()| clauses::events(clauses, scene)) {
                Ok(events) if readings.contains(&events) => {}
                Ok(events) => readings.push(events),
                Err(mut why) => {
                    why.is_parsed = true;
                    faults.push(why);
                }
            }
        }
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
        likeliest
            .map_or_else(|| Misreading::new("say-empty"), |it| it.blame(&scene.game, &commands))
    }))
}

/// What `text` asks, if it is nothing but questions. Each is a clause without its first word.
pub(super) fn questions(text: &str, scene: &Scene) -> Option<Vec<Clause>> {
    let text = without_dry_run(text);
    let tries = in_each_language(&text, scene).ok()?.into_iter();
    let mut readings = tries.filter(Sentence::may_ask).flat_map(|it| it.readings());
    let mut asked = readings.find(|it| !it.is_empty() && it.iter().all(|it| it[0] == ASK))?;
    asked.dedup();
    Some(asked.into_iter().map(|it| it[1..].to_vec()).collect())
}

fn is_statement(clauses: &[Clause]) -> bool {
    !clauses.is_empty() && clauses.iter().all(|it| it[0] != ASK)
}

fn without_dry_run(text: &str) -> String {
    Vec::from_iter(text.split(' ').filter(|word| *word != DRY_RUN)).join(" ")
}

/// The scene's language comes first.
fn in_each_language<'a>(text: &'a str, scene: &Scene) -> Read<Vec<Sentence<'a>>> {
    let (words, players) = (tokens(text, MAX_SENTENCE_WORDS + 1), Players::of(&scene.game));
    if words.len() > MAX_SENTENCE_WORDS {
        return Err(Misreading::new("say-too-long").with("most", MAX_SENTENCE_WORDS));
    }
    let others = Language::ALL.into_iter().filter(|it| *it != scene.language);
    let (players, words) = (&players, &words);
    let sentences = |language| {
        let book = Phrasebook::of(Some(scene.game.kind), language);
        words::orders(words, book, players)
            .into_iter()
            .map(move |it| Sentence::new(it, book, players))
    };
    Ok([scene.language].into_iter().chain(others).flat_map(sentences).collect())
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
