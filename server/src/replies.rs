//! Replies as bytes. Those that many may ask for are made once for each language.

use std::sync::Arc;

use actix_web::web::Bytes;
use kortbord_core::state::TableGame;
use kortbord_core::text::{Language, PerLanguage};
use kortbord_core::view::{self, News};

pub fn json(reply: &impl serde::Serialize) -> Bytes {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, reply).expect("replies are plain data");
    json.into()
}

/// The JSON of [`view::game`], for one state of one game.
#[derive(Debug, Default)]
pub struct GameJson {
    whole: PerLanguage<Bytes>,
    last_deal: Arc<PerLanguage<Bytes>>,
}

impl GameJson {
    pub fn get(&self, game: &TableGame, language: Language) -> &Bytes {
        self.whole.get_or_init(language, || {
            let last_deal =
                self.last_deal.get_or_init(language, || json(&view::last_deal(game, language)));
            let rest = json(&view::game_but_last_deal(game, language));
            let start = rest.strip_suffix(b"null}").expect("`last_deal` is a game's last field");
            [start, last_deal, b"}"].concat().into()
        })
    }

    /// For another state with the same last deal.
    pub fn sharing_last_deal(&self) -> GameJson {
        GameJson { whole: PerLanguage::new(), last_deal: self.last_deal.clone() }
    }
}

/// The JSON of [`view::update`], around that of its game.
pub fn update_json(game: &TableGame, game_json: &[u8], news: &News, language: Language) -> Bytes {
    let calls = json(&view::calls(game, news, language));
    let end = if matches!(news, News::Replayed) { r#","replayed":true}"# } else { "}" };
    [br#"{"game":"#, game_json, br#","calls":"#, &calls, end.as_bytes()].concat().into()
}
