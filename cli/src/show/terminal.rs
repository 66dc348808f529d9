//! The one way out to the terminal. Whatever passes here has lost its control codes.

use std::fmt::{Display, Write as _};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::Add;
use std::sync::OnceLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use kortbord_rules::name::is_control;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

/// The first failure to write to standard output. Nothing more is written there after it.
static FAULT: OnceLock<io::Error> = OnceLock::new();

/// `text` with a replacement mark for each character that would steer a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(is_control, "\u{fffd}")
}

/// A piece of one line, whose only control codes are our own styles.
#[derive(Clone, Debug, Default)]
pub struct Text {
    styled: String,
    pub width: usize,
}

impl Text {
    pub fn new(style: Style, text: impl Display) -> Text {
        let text = harmless(&text.to_string());
        let style = if text.is_empty() { Style::new() } else { style };
        Text { styled: format!("{style}{text}{style:#}"), width: text.width() }
    }

    pub fn into_styled(self) -> String {
        self.styled
    }
}

impl<T: Display> From<T> for Text {
    fn from(text: T) -> Text {
        Text::new(Style::new(), text)
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Text;

    fn add(self, other: T) -> Text {
        let other = other.into();
        Text { styled: self.styled + &other.styled, width: self.width + other.width }
    }
}

fn colour(stream: &impl IsTerminal) -> ColorChoice {
    let variable = |name: &str| std::env::var_os(name).unwrap_or_default();
    let wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    if wanted && stream.is_terminal() { ColorChoice::Always } else { ColorChoice::Never }
}

fn write_out(mut stream: impl Write, bytes: &[u8]) {
    if FAULT.get().is_none()
        && let Err(error) = stream.write_all(bytes).and_then(|()| stream.flush())
    {
        FAULT.get_or_init(|| error);
    }
}

/// Prints styled text that holds nothing of a user's.
pub fn print_own(styled: &str) {
    write_out(AutoStream::new(io::stdout().lock(), colour(&io::stdout())), styled.as_bytes());
}

pub fn print(line: impl Into<Text>) {
    print_all([line.into()]);
}

pub fn print_all(lines: impl IntoIterator<Item = Text>) {
    print_styled_lines(&String::from_iter(lines.into_iter().map(|line| line.styled + "\n")));
}

/// Prints lines that were put together from [`Text`].
pub fn print_styled_lines(lines: &str) {
    print_own(&String::from_iter(lines.lines().flat_map(|line| [line.trim_end(), "\n"])));
}

/// Prints a line on standard error.
pub fn note(line: impl Into<Text>) {
    let mut stream = AutoStream::new(io::stderr().lock(), colour(&io::stderr()));
    // There is nowhere left to report that this failed.
    _ = stream.write_all((line.into().styled + "\n").as_bytes());
}

/// Prints a line on standard error, in yellow.
pub fn warn(line: impl Display) {
    note(Text::new(YELLOW, line));
}

/// Prints JSON with the same meaning, and with escapes for what would steer a terminal.
pub fn print_json(json: &str) {
    let mut escaped = String::with_capacity(json.len() + 1);
    for c in json.trim_end().chars() {
        match c {
            '\r' => {}
            _ if is_control(c) && c != '\n' && c != '\t' => {
                _ = write!(escaped, "\\u{:04x}", c as u32)
            }
            _ => escaped.push(c),
        }
    }
    escaped.push('\n');
    write_out(io::stdout().lock(), escaped.as_bytes());
}

/// Prints a file: byte for byte into a pipe or another file, and as harmless lines on a terminal.
pub fn print_file(text: &str) {
    if io::stdout().is_terminal() {
        print_all(text.trim_start_matches('\u{feff}').lines().map(Text::from));
    } else {
        write_out(io::stdout().lock(), text.as_bytes());
    }
}

/// Whether there is no point in printing more.
pub fn is_closed() -> bool {
    FAULT.get().is_some()
}

/// Why output was lost, unless the reader simply had enough.
pub fn fault() -> Option<&'static io::Error> {
    FAULT.get().filter(|error| error.kind() != ErrorKind::BrokenPipe)
}
