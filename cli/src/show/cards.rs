//! Cards, as a terminal shows them.

use crate::text::Message;

/// `♥10` for `10H`, and in Swedish `♥D` for `QH`.
pub fn card(code: &str) -> String {
    let suits = [('S', '♠'), ('H', '♥'), ('D', '♦'), ('C', '♣')];
    let with_symbol = |(letter, symbol)| {
        let rank = Message::new("rank").with("rank", code.strip_suffix::<char>(letter)?);
        Some(format!("{symbol}{rank}"))
    };
    suits.into_iter().find_map(with_symbol).unwrap_or_else(|| code.to_owned())
}
