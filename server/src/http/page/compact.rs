//! Scripts and style sheets without their comments and needless spaces, a fifth lighter to send.
//!
//! Every line break stays. So no statement runs into the next, and a line number in a browser's
//! error is that of the source. Each function gives `None` where it is in doubt.

/// After these words a slash starts a regular expression, and after any other it divides.
const BEFORE_A_VALUE: &str =
    "await case delete do else in instanceof new of return throw typeof void yield";

pub fn script(source: &str) -> Option<String> {
    let mut text = Text::new(source, "{}()[],;:=?&|>", "{}()[],;:=?&|");
    // For each open brace, whether it is the `${` of a template.
    let mut braces = Vec::new();
    while let Some(next) = text.next_token()? {
        match next {
            '/' if text.rest.starts_with("//") => {
                text.skip(text.rest.find(['\n', '\r']).unwrap_or(text.rest.len()));
            }
            '/' if starts_a_pattern(text.kept.trim_end(), text.rest)? => {
                text.keep(pattern_length(text.rest)?);
            }
            '"' | '\'' => text.keep(quoted_length(text.rest, next)?),
            '{' => {
                braces.push(false);
                text.keep(1);
            }
            '`' | '}' if next == '`' || braces.pop()? => {
                let piece = 1 + length_through(&text.rest[1..], &["`", "${"])?;
                braces.extend(text.rest[..piece].ends_with('{').then_some(true));
                text.keep(piece);
            }
            _ => text.keep(next.len_utf8()),
        }
    }
    braces.is_empty().then_some(text.kept)
}

pub fn style(source: &str) -> Option<String> {
    let mut text = Text::new(source, "{};:,", "{}");
    while let Some(next) = text.next_token()? {
        let is_url = text.rest.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("url("));
        match next {
            '"' | '\'' => text.keep(quoted_length(text.rest, next)?),
            '\\' => return None,
            _ if is_url && !text.rest[4..].starts_with(['"', '\'']) => return None,
            _ => text.keep(next.len_utf8()),
        }
        // Unlike a space, a comment does not part `a` from `.b`.
        if text.rest.starts_with("/*") {
            return None;
        }
    }
    Some(text.kept)
}

struct Text<'a> {
    rest: &'a str,
    kept: String,
    /// Whether anything was skipped since the last thing kept.
    gap: bool,
    no_space_after: &'static str,
    no_space_before: &'static str,
}

impl Text<'_> {
    fn new<'a>(rest: &'a str, after: &'static str, before: &'static str) -> Text<'a> {
        let kept = String::with_capacity(rest.len());
        Text { rest, kept, gap: false, no_space_after: after, no_space_before: before }
    }

    /// Skips spaces and block comments, and gives the character after them unless the text ends.
    fn next_token(&mut self) -> Option<Option<char>> {
        loop {
            match self.rest.chars().next() {
                Some(' ' | '\t' | '\r' | '\n') => self.skip(1),
                Some('/') if self.rest.starts_with("/*") => {
                    self.skip(self.rest[2..].find("*/")? + 4)
                }
                next => return Some(next),
            }
        }
    }

    fn skip(&mut self, length: usize) {
        let (skipped, rest) = self.rest.split_at(length);
        self.kept.extend(skipped.matches('\n'));
        (self.rest, self.gap) = (rest, true);
    }

    fn keep(&mut self, length: usize) {
        let (piece, rest) = self.rest.split_at(length);
        if self.gap
            && self.kept.ends_with(|c| c != '\n' && !self.no_space_after.contains(c))
            && !piece.starts_with(|c| self.no_space_before.contains(c))
        {
            self.kept.push(' ');
        }
        self.kept.push_str(piece);
        (self.rest, self.gap) = (rest, false);
    }
}

/// Whether the slash that begins `rest` starts a regular expression.
fn starts_a_pattern(before: &str, rest: &str) -> Option<bool> {
    let stem = before.trim_end_matches(|c: char| c.is_alphanumeric() || "_$#".contains(c));
    let word = &before[stem.len()..];
    let is_keyword = BEFORE_A_VALUE.split(' ').any(|it| it == word) && !stem.ends_with('.');
    let after_a_value = match word {
        "" => [")", "]", "}", "\"", "'", "`", "++", "--"].iter().any(|it| before.ends_with(it)),
        _ => !is_keyword,
    };
    // Only a parser can tell `if (a) /b/.test(c)` from a division. The formatter spaces the latter.
    let is_spaced = rest[1..].trim_start_matches('=').starts_with(char::is_whitespace);
    (!after_a_value || is_spaced).then_some(!after_a_value)
}

/// Up to and with the first of `ends` that has no backslash before it.
fn length_through(text: &str, ends: &[&str]) -> Option<usize> {
    let mut characters = text.char_indices();
    while let Some((at, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if let Some(end) = ends.iter().find(|end| text[at..].starts_with(**end)) {
            return Some(at + end.len());
        }
    }
    None
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let length = 1 + length_through(&text[1..], &[&text[..1], "\n"])?;
    text[..length].ends_with(quote).then_some(length)
}

fn pattern_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += length_through(&text[length..], &["/", "[", "\n"])?;
        match text.as_bytes()[length - 1] {
            b'/' => return Some(length),
            b'[' => length += length_through(&text[length..], &["]"])?,
            _ => return None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_loses_comments_and_spaces_but_no_line() {
        let source = "// Why.\n/**\n * It's so.\n */\nconst a = (/** @type {B} */ b) => {\n  \
            return/**/b + +c / 2; // `Odd'\n};\n";
        assert_eq!(script(source).unwrap(), "\n\n\n\nconst a=(b)=>{\nreturn b + +c / 2;\n};\n");
    }

    #[test]
    fn what_only_looks_like_a_comment_stays() {
        for value in [
            r#""http://a , \" /* b */""#,
            r"'å \' // b'",
            "`\n  // a\n  ${{b:`/* ${c} */`}.b} , \\` \\${ d }`",
            r#"/[/*" ]\/\/ , '/g"#,
            r"typeof /\/* , a/",
            "a.in / 2 + `/ , `",
        ] {
            assert_eq!(script(&format!("x = {value}; // y")), Some(format!("x={value};")));
        }
    }

    #[test]
    fn a_style_sheet_keeps_the_spaces_that_mean_something() {
        let source =
            "/* A. */\na :is(b, c) {\n  top: calc(1px + 2px); /* B. */\n  content: \"/* , */\";\n}";
        let compact = "\na :is(b,c){\ntop:calc(1px + 2px);\ncontent:\"/* , */\";\n}";
        assert_eq!(style(source).unwrap(), compact);
    }

    #[test]
    fn what_is_doubtful_or_broken_is_left_alone() {
        for source in ["if (a) /b , c/.test(d)", "'a\n'", "`${a", "/* a", "/*/", "x = /a\n/", "}"] {
            assert_eq!(script(source), None, "{source}");
        }
        for source in ["a/**/.b {}", "a { b: url(c/*d*/) }", ".a\\: b {}", "a { b: \"c }"] {
            assert_eq!(style(source), None, "{source}");
        }
    }
}
