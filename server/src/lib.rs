//! Kortbord's service, and the few pieces that it shares with the `kort` client.

pub mod api;
pub mod language;
pub mod qr;
pub mod text_file;
