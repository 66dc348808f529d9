//! Things that a muddled table might say next. About half of them are true.

use fastrand::Rng;
use kortbord_rules::komet::{self, STAR_CARDS};
use kortbord_rules::{Card, Game, Kind, Play};
use serde_json::{Value, json};

use crate::notation::event;
use crate::table::Table;

const CIRCLE: [&str; 7] = ["Anna", "Bo", "Cia", "Dag", "dag", "Åse", "ÅSE"];

pub fn new_table(rng: &mut Rng) -> Table {
    let players = CIRCLE[..rng.usize(2..=4)].join(" ");
    let (kind, rules) = rng
        .choice([
            (Kind::Komet, ""),
            (Kind::Komet, r#""laps": 1, "starting_chips": 0"#),
            (Kind::Komet, r#""comet_after_stop": true, "stakes": {"KD": 1000000}"#),
            (Kind::Komet, r#""refill": "top_up", "opening_star": {"AD": 1000000, "JD": 1}"#),
            (Kind::Svarteper, r#""variant": "old_maid", "laps": 2"#),
            (Kind::Svarteper, r#""variant": "pictures", "picture_pairs": 3, "draw_from": "left""#),
            (Kind::Svarteper, r#""variant": "pictures", "picture_pairs": 2"#),
            (Kind::Svarteper, r#""variant": "pictures", "picture_pairs": 2, "track_draws": false"#),
            (Kind::Points, r#""title": "Plump", "wins": "lowest", "ends_at": 40"#),
            (Kind::Points, r#""laps": 2"#),
            (Kind::Points, r#""deals": 9, "wins": "lowest""#),
            (Kind::Points, r#""starts_at": 12"#),
        ])
        .unwrap();
    Table::new(kind, &players, rules)
}

/// Any event but an undo, or one of [`next_mend`]'s.
pub fn next_line(game: &Game, rng: &mut Rng) -> String {
    let mut chatter = Chatter { game, seated: game.roster().names(game.state().seated()), rng };
    let open = game.state().open_deal().map(|deal| &deal.play);
    match (chatter.rng.u8(..30), open) {
        (0..=2, _) => chatter.amendment(),
        (3 | 20..=21, _) if game.state().rules().kind() == Kind::Points => chatter.aside(),
        (3, _) => format!("transfer {} {} 7 fine", chatter.player(), chatter.player()),
        (4, _) => chatter.rng.choice(["extend 1", "finish", "void"]).unwrap().to_owned(),
        (5..=9, None) => chatter.seating(),
        (10..=12, None) => format!("deal {}", chatter.player()),
        (13..=18, None) => format!(
            "deal {}",
            chatter.lopsided(game.state().next_deal().map(|deal| deal.play).as_ref())
        ),
        (19, None) => "extend 1".to_owned(),
        (_, None) => "deal".to_owned(),
        (5, _) => "void".to_owned(),
        (6..=7, _) => format!("recount {}", chatter.lopsided(open)),
        (8..=12, _) => chatter.result(&chatter.seated.clone()),
        (_, Some(Play::Komet(deal))) => chatter.komet_move(deal),
        (_, Some(Play::Svarteper(_))) => chatter.svarteper_move(),
        (_, Some(Play::Points(_))) => chatter.result(&chatter.seated.clone()),
    }
}

/// A redo, a join or an unjoin, a card put right, or a change to the list of deals.
pub fn next_mend(game: &Game, rng: &mut Rng) -> Value {
    let mut circle = CIRCLE.map(str::to_owned);
    rng.shuffle(&mut circle);
    let deal = rng.u32(1..=game.state().deals_done() + 1);
    let dealers = rng.choice([None, Some("rotate"), Some("keep")]);
    let named = rng.bool().then(|| circle[..2 + usize::from(deal.is_multiple_of(2))].to_vec());
    let mut chatter = Chatter { game, seated: game.roster().names(game.state().seated()), rng };
    let players = named.clone().unwrap_or_else(|| chatter.seated.clone());
    let (result, player) = (event(&chatter.result(&players)), chatter.player());
    let dealer = chatter.rng.bool().then_some(&player);
    let struck = chatter.rng.choice(game.state().struck());
    if let Some((before, deal)) = struck.filter(|_| chatter.rng.u8(..6) == 0) {
        return json!(deal.put_back(before, game.roster()));
    }
    match (chatter.rng.u8(..11), game.state().open_deal().map(|deal| &deal.play)) {
        (0, _) => json!({"type": "redo"}),
        (8, _) if game.state().rules().kind() == Kind::Points => {
            let rules =
                json!({"ends_at": chatter.rng.choice([None, Some(0), Some(30)]), "title": player});
            json!({"type": "change_rules", "rules": rules})
        }
        (1..=2, _) => json!({"type": "join", "from": circle[0], "to": circle[1]}),
        (10, _) => {
            let away = game.roster().all().iter().filter(|name| !chatter.seated.contains(name));
            let from = chatter.rng.choice(Vec::from_iter(away));
            json!({"type": "unjoin", "from": from, "to": player})
        }
        (3..=4, Some(Play::Komet(open))) => {
            json!({"type": "withdraw", "card": chatter.rng.choice(open.on_table())})
        }
        (5, Some(Play::Komet(_))) => {
            json!({"type": "claim", "card": "QD", "player": player, "before_comet": true})
        }
        (6..=7, Some(Play::Komet(open))) => {
            let really = chatter.rng.choice(["5S", "9D", "JD", "KH"]);
            json!({"type": "replace", "card": chatter.rng.choice(open.on_table()), "really": really})
        }
        (3.., Some(Play::Svarteper(_))) if chatter.rng.bool() => {
            json!({"type": "move_pair", "player": player})
        }
        (6.., Some(Play::Komet(open))) => {
            json!({"type": "reassign", "card": chatter.rng.choice(open.on_table()), "player": player})
        }
        (3..=4, _) => json!({"type": "strike", "deal": deal, "dealers": dealers}),
        (5..=7, _) => {
            json!({"type": "insert", "before": deal, "result": result, "players": named, "dealer": dealer, "dealers": dealers})
        }
        _ => {
            let result = chatter.rng.bool().then_some(result);
            json!({"type": "restate", "deal": deal, "result": result, "players": named, "dealer": dealer, "dealers": dealers})
        }
    }
}

struct Chatter<'a> {
    game: &'a Game,
    seated: Vec<String>,
    rng: &'a mut Rng,
}

impl Chatter<'_> {
    fn player(&mut self) -> String {
        self.rng.choice(&self.seated).unwrap().clone()
    }

    fn seldom(&mut self, words: String) -> String {
        if self.rng.u8(..4) == 0 { words } else { String::new() }
    }

    /// Small hands for all but one, so that someone soon goes out.
    fn lopsided(&mut self, play: Option<&Play>) -> String {
        let Some(hands) = play.and_then(Play::hands) else { return String::new() };
        let mut left: u8 = hands.iter().map(|hand| hand.1).sum();
        let mut counts = String::new();
        for name in &self.seated[1..] {
            let cards = self.rng.u8(1..=2).min(left);
            left -= cards;
            counts += &format!("{name}={cards} ");
        }
        format!("{counts}{}={left}", self.seated[0])
    }

    fn seating(&mut self) -> String {
        let mut circle = CIRCLE;
        self.rng.shuffle(&mut circle);
        let dealer = self.seldom(format!("dealer:{}", circle[1]));
        let is_points = self.game.state().rules().kind() == Kind::Points;
        let start = if is_points { self.seldom(format!("{}=7", circle[0])) } else { String::new() };
        format!("seating {} {dealer} {start}", circle[..self.rng.usize(2..=4)].join(" "))
    }

    /// An end score could move to before deals that were played, so only [`next_mend`] changes one.
    fn aside(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => format!("change_rules wins:{}", self.rng.choice(["highest", "lowest"]).unwrap()),
            _ => format!("adjust {} {} fine", self.player(), self.rng.i8(-9..9)),
        }
    }

    fn amendment(&mut self) -> String {
        let deal = self.rng.u32(1..=self.game.state().deals_done() + 1);
        // Those who were seated then, unless the deal is still to come.
        let then = self.game.state().standings_after(deal).map(|then| {
            let seated = then.places.iter().filter(|place| place.seated);
            seated.map(|place| self.game.roster().name(place.player).to_owned()).collect()
        });
        format!("{} amends:{deal}", self.result(&then.unwrap_or_else(|_| self.seated.clone())))
    }

    fn result(&mut self, players: &[String]) -> String {
        let overrule = self.seldom("overrule".to_owned());
        let [one, two] = [(); 2].map(|()| self.rng.choice(players).unwrap());
        if self.game.state().rules().kind() == Kind::Svarteper {
            return format!("{overrule} loser {one}");
        }
        if self.game.state().rules().kind() == Kind::Points {
            let points = players.iter().map(|player| format!("{player}={}", self.rng.i8(-9..15)));
            return format!("points {}", Vec::from_iter(points).join(" "));
        }
        let mut words =
            vec![format!("{overrule} tally {one}"), self.seldom(format!("comet:{two}"))];
        for other in players.iter().filter(|&other| other != one) {
            words.push(format!("{other}={}", self.rng.u8(1..6)));
        }
        if self.rng.bool() {
            words.push("no_stakes".to_owned());
            for card in STAR_CARDS {
                let taker = self.rng.choice(players).unwrap();
                words.push(self.seldom(format!("{card}:{taker}")));
            }
        }
        words.join(" ")
    }

    fn komet_move(&mut self, deal: &komet::Deal) -> String {
        let (player, star_card) = (self.player(), self.rng.choice(STAR_CARDS).unwrap());
        let leader = deal.leader().filter(|_| self.rng.bool());
        let player = leader.map_or(player, |leader| self.game.roster().name(leader).to_owned());
        match self.rng.u8(..24) {
            0..=1 => format!("claim {player} {star_card}"),
            2 => "comet_played".to_owned(),
            3 => format!("{} stop", self.seldom("overrule".to_owned())),
            4..=6 => format!("comet_held {player}"),
            7 => format!("play {player} komet"),
            8 => format!("play {player}"),
            16.. if deal.due().is_some() => format!("play {player}"),
            9..=12 => format!("play {player} {star_card}"),
            _ => format!("play {player} {}", Card::deck().nth(self.rng.usize(..52)).unwrap()),
        }
    }

    fn svarteper_move(&mut self) -> String {
        let (player, rank) = (self.player(), self.rng.u8(2..=10));
        match self.rng.u8(..8) {
            0 => format!("overrule draw {player} from:{}", self.player()),
            1 => format!("draw {player}"),
            2..=3 => "draw".to_owned(),
            4 => format!("pair {player}"),
            5 => format!("pair {player} {rank}S {rank}s"),
            _ => format!("pair {player} {rank}S {rank}C"),
        }
    }
}
