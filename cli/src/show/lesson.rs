//! A lesson, wrapped to the terminal, with its cards.

use kortbord_core::api::{Lesson, LessonRow};
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use super::cards::card;
use super::terminal::{self, BOLD, RED, Text};

/// Longer lines are hard to read.
const WIDEST: usize = 80;
const NARROWEST: usize = 30;
const INDENT: &str = "    ";

pub fn lessons(lessons: &[Lesson]) {
    let columns = terminal_size::terminal_size_of(std::io::stdout()).map(|(it, _)| it.0.into());
    let width = columns.unwrap_or(WIDEST).clamp(NARROWEST, WIDEST);
    let parts: Vec<_> = lessons.iter().map(|lesson| lines(lesson, width)).collect();
    terminal::print_all(parts.join(&Text::default()));
}

fn lines(lesson: &Lesson, width: usize) -> Vec<Text> {
    let wrapped = |text: &str| {
        let options = Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        Vec::from_iter(textwrap::wrap(text, options).into_iter().map(Text::from))
    };
    let underlined = |text: &str, mark: &str| {
        [Text::new(BOLD, text), mark.repeat(text.width().min(width)).into()]
    };
    let mut lines = Vec::from(underlined(&lesson.title, "="));
    lines.extend(wrapped(&lesson.summary));
    for section in &lesson.sections {
        lines.push(Text::default());
        lines.extend(underlined(&section.heading, "-"));
        for (place, step) in section.steps.iter().enumerate() {
            lines.extend((place > 0).then(Text::default));
            lines.extend(wrapped(&step.text));
            lines.extend(rows(&step.rows, width));
        }
    }
    lines
}

/// Each label with its cards, which line up under each other.
fn rows(rows: &[LessonRow], width: usize) -> Vec<Text> {
    let labels = rows.iter().map(|row| row.label.width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for LessonRow { label, cards } in rows {
        let mut line = Text::from(INDENT) + label + " ".repeat(labels - label.width() + 1);
        for code in cards {
            let is_red = code.ends_with(['H', 'D']);
            let shown = if is_red { Text::new(RED, card(code)) } else { card(code).into() };
            if line.width + 1 + shown.width > width {
                lines.push(std::mem::replace(&mut line, INDENT.into()));
            }
            line = line + " " + shown;
        }
        lines.push(line);
    }
    lines
}
