//! Recording a file or a pipe, one command at a time.

use std::path::Path;

use kortbord_core::notation::{self, Statement, quote};
use kortbord_core::old_sheet;
use kortbord_core::text_file::{self, NotText};

use super::statement::{carry_out, meaning};
use crate::api::random_id;
use crate::args::{RecordedCommand, Step};
use crate::commands::consent::confirm;
use crate::commands::session::Session;
use crate::commands::{input, questions};
use crate::error::{Error, Result};
use crate::home::{Earlier, Fingerprints, Outbox, PIPE, Position, Progress, finished};
use crate::show::terminal::{self, DIM, Text, YELLOW};
use crate::text::Message;

const LARGEST_FILE_MIB: u64 = 1;
const LONGEST_ECHO: usize = 120;

struct Recording {
    /// The file as the user named it, and its full path.
    name: String,
    source: String,
    statements: Vec<Statement>,
    prints: Fingerprints,
}

pub fn record(session: &mut Session, path: &Path, start: Option<(usize, usize)>) -> Result {
    let untouched = |error: Error| error.then(Message::new("nothing-this-time"));
    let (name, source) = match path.canonicalize() {
        Ok(full) if path != PIPE && full.is_file() => {
            (path.display().to_string(), full.display().to_string())
        }
        _ => (Message::new("the-input").to_string(), PIPE.to_owned()),
    };
    let file = input::read(path, LARGEST_FILE_MIB)?;
    let text = text_file::decode(&file).map_err(|NotText { line }| {
        untouched(Error::usage(Message::new("not-text").with("file", &name).with("line", line)))
    })?;
    if start.is_none() && old_sheet::is_pasted(&text) {
        return Err(untouched(Error::usage(Message::new("is-a-sheet").with("file", &name))));
    }
    let statements = notation::statements(&text);
    let recording = Recording { name, source, prints: Fingerprints::of(&statements), statements };

    let (first, attempt) = recording.resume(session, start).map_err(untouched)?;
    // A line that cannot be read is found before anything is sent.
    for (index, statement) in recording.statements.iter().enumerate().skip(first) {
        let fault = match RecordedCommand::of(statement) {
            Ok(RecordedCommand { step: Step::Entry(_), .. }) => {
                statement.certain_fault().map(Error::foreseen)
            }
            line => line.err().map(Error::usage),
        };
        if let Some(error) = fault {
            let error = recording.at_line(index, error);
            return Err(if first == 0 {
                error.then(Message::new("recorded-nothing"))
            } else {
                untouched(error)
            });
        }
    }
    if session.dry_run {
        return (first..recording.statements.len())
            .try_for_each(|index| recording.carry_out(session, index))
            .map_err(untouched);
    }
    if first == 0 && start.is_none() {
        recording.question_repeat(session)?;
    }
    recording.send(session, first, attempt)
}

fn position(session: &Session) -> Position {
    session.game.as_ref().map(|game| (game.id.clone(), game.seq))
}

/// A place as `--from` takes it.
fn as_option((line, part): (usize, usize)) -> String {
    if part == 1 { line.to_string() } else { format!("{line}.{part}") }
}

fn in_words((line, part): (usize, usize)) -> Message {
    let place = if part == 1 {
        Message::new("line")
    } else {
        Message::new("part-of-line").with("part", part)
    };
    place.with("line", line)
}

impl Recording {
    fn place(&self, index: usize) -> (usize, usize) {
        (self.statements[index].line, self.statements[index].part)
    }

    /// The index of the first command to record, and the id of the try at it.
    fn resume(
        &self,
        session: &mut Session,
        start: Option<(usize, usize)>,
    ) -> Result<(usize, String)> {
        if session.connection.table.is_some()
            && session.find_game_id().map_err(|error| session.connection.advise(error))?.is_some()
        {
            session.game().map_err(|error| session.connection.advise(error))?;
        }
        let unfinished: Vec<Progress> = session.connection.home.read()?;
        if let Some(start) = start {
            let first = self
                .statements
                .partition_point(|statement| (statement.line, statement.part) < start);
            if first == self.statements.len() {
                return Err(Error::usage(
                    Message::new("from-is-past").with("from", as_option(start)),
                ));
            }
            let own = unfinished.into_iter().find(|progress| progress.source == self.source);
            return Ok((first, own.map_or_else(random_id, |progress| progress.attempt)));
        }

        let now = position(session);
        let outbox = Outbox::<()>::open(&session.connection.home)?;
        let stands = |progress: &Progress, next: usize| {
            let line =
                self.statements.get(next).and_then(|statement| meaning(session, statement).ok());
            let command = line.and_then(|line| line.step.identity());
            // An entry that got no answer may have moved the game. Sending it again will tell.
            progress.position == now
                || command.is_some() && outbox.left_by(&progress.attempt) == command.as_ref()
        };
        let (message, progress) = match self.prints.earlier(&self.source, unfinished, &now, stands)
        {
            Earlier::Nothing => return Ok((0, random_id())),
            Earlier::GoOn(progress, next) => {
                if (1..self.statements.len()).contains(&next) {
                    terminal::note(
                        Message::new("going-on").with("place", in_words(self.place(next))),
                    );
                }
                if progress.source != self.source && !session.dry_run {
                    Progress { source: self.source.clone(), ..progress.clone() }
                        .save(&session.connection.home)?;
                    Progress::forget(&session.connection.home, &progress.source)?;
                }
                return Ok((next, progress.attempt));
            }
            Earlier::GameMoved(progress) => (Message::new("game-moved"), progress),
            Earlier::FileChanged(progress) => (Message::new("file-changed"), progress),
        };
        let message = message.with("file", &self.name).with("place", in_words(progress.next));
        Err(Error::usage(message)
            .then(Message::new("say-where").with("from", as_option(progress.next))))
    }

    fn question_repeat(&self, session: &Session) -> Result {
        let table = session.connection.table.as_ref().map(|table| table.id.as_str());
        let fact = match finished::repeated(&session.connection.home, table, &self.prints)? {
            0 => return Ok(()),
            all if all == self.statements.len() => Message::new("file-repeats"),
            some => Message::new("file-start-repeats").with("from", as_option(self.place(some))),
        };
        let fact = Text::new(YELLOW, fact.with("file", &self.name));
        if questions::can_ask(session) {
            return confirm(fact, Message::new("record-anyway"));
        }
        terminal::note(fact);
        Ok(())
    }

    fn send(&self, session: &mut Session, first: usize, mut attempt: String) -> Result {
        let mut reached = None;
        for index in first..self.statements.len() {
            reached = position(session).or(reached);
            let progress = Progress {
                source: self.source.clone(),
                done: index,
                next: self.place(index),
                head: self.prints.heads[index].current.clone(),
                tail: self.prints.tails[index + 1].current.clone(),
                position: reached.clone(),
                attempt: std::mem::replace(&mut attempt, random_id()),
            };
            session.attempt = Some(progress.attempt.clone());
            if let Err(error) = progress
                .save(&session.connection.home)
                .and_then(|()| self.carry_out(session, index))
            {
                if index == 0 && !error.unsure {
                    // A leftover would at worst ask for `--from`.
                    _ = Progress::forget(&session.connection.home, &self.source);
                }
                return Err(self.account(index, error));
            }
        }
        if let Some(table) = session.connection.table.as_ref().filter(|_| self.source != PIPE) {
            finished::remember(&session.connection.home, &table.id, &self.prints)?;
        }
        Progress::forget(&session.connection.home, &self.source)?;
        session.out.tell(
            Message::new("recorded-all")
                .with("file", &self.name)
                .counting(self.statements.len() - first),
        );
        Ok(())
    }

    fn echo(&self, index: usize) -> String {
        let words: Vec<String> =
            self.statements[index].words.iter().map(|word| quote(word)).collect();
        words.join(" ").chars().take(LONGEST_ECHO).collect()
    }

    fn carry_out(&self, session: &mut Session, index: usize) -> Result {
        if !session.out.json {
            terminal::print(Text::new(DIM, format!("> {}", self.echo(index))));
        }
        carry_out(session, &self.statements[index]).map_err(|error| self.at_line(index, error))
    }

    fn at_line(&self, index: usize, mut error: Error) -> Error {
        let at = Message::new("failed-at")
            .with("file", &self.name)
            .with("line", self.statements[index].line);
        error.lines.insert(0, at.with("text", self.echo(index)).to_string());
        error
    }

    /// Adds what is recorded and what is not, when the command at `index` has failed.
    fn account(&self, index: usize, error: Error) -> Error {
        let message = match (index, error.unsure) {
            (0, false) => return error.then(Message::new("recorded-nothing")),
            (0, true) => Message::new("recorded-perhaps-first"),
            (_, false) => Message::new("recorded-before"),
            (_, true) => Message::new("recorded-perhaps"),
        };
        let error = error.then(message.with("place", in_words(self.place(index))));
        let error = error.then(Message::new("run-again"));
        if error.unsure {
            // Only this home holds the key that makes the doubtful entry count once.
            return error;
        }
        error.then(Message::new("or-from").with("from", as_option(self.place(index))))
    }
}
