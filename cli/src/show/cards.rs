//! Cards, as a terminal shows them.

/// `♥10` for `10H`.
pub fn card(code: &str) -> String {
    let suits = [('S', '♠'), ('H', '♥'), ('D', '♦'), ('C', '♣')];
    let with_symbol =
        |(letter, symbol)| Some(format!("{symbol}{}", code.strip_suffix::<char>(letter)?));
    suits.into_iter().find_map(with_symbol).unwrap_or_else(|| code.to_owned())
}
