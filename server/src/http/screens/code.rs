//! The six digits that a screen shows.

use std::fmt;

use crate::keys::random;

pub const DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(u64);

impl Code {
    pub fn random() -> Code {
        Code(u64::from_le_bytes(random().0) % 10_u64.pow(DIGITS as u32))
    }

    /// Spaces do not count, since a screen shows the digits in groups.
    pub fn parse(typed: &str) -> Option<Code> {
        let digits: String = typed.split_whitespace().collect();
        let fits = digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_digit());
        digits.parse().ok().filter(|_| fits).map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_its_leading_zeros() {
        assert_eq!(Code::parse(" 000\u{a0}042").unwrap().to_string(), "000042");
        assert_eq!(Code::parse("42"), None);
    }
}
