//! QR codes for links.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

fn encode(link: &str) -> Option<QrCode> {
    // A screen is never smudged, and the lowest level gives the coarsest code.
    QrCode::with_error_correction_level(link, EcLevel::L).ok()
}

/// The code's rows, with `1` for dark and `0` for light. Empty if the link is too long for one.
pub fn rows(link: &str) -> Vec<String> {
    let Some(code) = encode(link) else {
        return Vec::new();
    };
    let digit = |module: &qrcode::Color| module.select('1', '0');
    let modules = code.to_colors();
    let rows = modules.chunks(code.width());
    rows.map(|row| row.iter().map(digit).collect()).collect()
}

/// The code in block characters. Print it through `anstream`, which drops the colours where they
/// are not wanted; it then suits a dark background.
pub fn for_terminal(link: &str) -> String {
    let Some(code) = encode(link) else {
        return String::new();
    };
    let style = anstyle::AnsiColor::BrightWhite.on(anstyle::AnsiColor::Black);
    let mut renderer = code.render::<Dense1x2>();
    let blocks = renderer.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    blocks.lines().map(|line| format!("{style}{line}{style:#}\n")).collect()
}
