//! Fills in the referee's messages. It knows only as much of Fluent as they use: arguments, quoted
//! text and choices. `fluent-bundle` would bring the plurals of every language, and floating-point
//! numbers, to the page's module.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

/// One language's messages.
pub(crate) struct Messages(HashMap<&'static str, Pattern<&'static str>>);

/// What a message's argument stands for.
pub(crate) struct Argument<'a> {
    text: Cow<'a, str>,
    /// Every language here has the plural form `one` for 1 alone.
    is_one: bool,
}

type Arguments<'a> = [(&'a str, Argument<'a>)];

impl Messages {
    /// Panics on a faulty source. Sources are compiled in, and tested.
    pub fn new(source: &'static str) -> Messages {
        let Ok(parsed) = fluent_syntax::parser::parse_runtime(source) else {
            panic!("a faulty catalogue");
        };
        let messages = parsed.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Messages(messages.collect())
    }

    /// The message `id`, filled in. A missing message or argument fails a debug build.
    pub fn text(&self, id: &str, arguments: &Arguments<'_>) -> String {
        let mut text = String::new();
        let written = self.0.get(id).and_then(|pattern| write(pattern, arguments, &mut text));
        debug_assert!(written.is_some(), "message {id} is missing, or lacks an argument");
        written.map_or_else(|| id.to_owned(), |()| text)
    }
}

fn write(pattern: &Pattern<&str>, arguments: &Arguments<'_>, text: &mut String) -> Option<()> {
    let argument = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => {
            arguments.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value)
        }
        _ => None,
    };
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value }
            | PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => text.push_str(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                text.push_str(&argument(inline)?.text);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                write(&argument(selector)?.choose(variants)?.value, arguments, text)?;
            }
        }
    }
    Some(())
}

impl Argument<'_> {
    fn choose<'v>(&self, variants: &'v [Variant<&'v str>]) -> Option<&'v Variant<&'v str>> {
        let chosen = variants.iter().find(|variant| {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            key == self.text || (key == "one" && self.is_one)
        });
        chosen.or_else(|| variants.iter().find(|variant| variant.default))
    }
}

macro_rules! arguments_from {
    (text: $($text:ty),*; number: $($number:ty),*) => {
        $(impl<'a> From<$text> for Argument<'a> {
            fn from(text: $text) -> Argument<'a> {
                Argument { text: text.into(), is_one: false }
            }
        })*
        $(impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Argument { text: number.to_string().into(), is_one: number == 1 }
            }
        })*
    };
}

arguments_from!(text: &'a str, &'a String, String; number: u8, u16, u32, u64, usize, i64);
