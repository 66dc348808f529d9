//! A function for each route that `kort` uses. Tables and games go by their ids.

use std::time::Duration;

use kortbord_core::api::{
    AddedGames, AllTime, Bin, Game, GameChange, GameList, GameOrder, GameStart, GameSummary,
    GuestChange, GuestList, Health, Households, Keep, Leftover, Line, Links, Log, Order, PairCheck,
    PlayerList, PlayerRecord, RecordedSettlement, Rename, Renamed, RequestPage, RunningGames, Said,
    Settlement, SettlementList, Sheet, SheetTerms, Standings, Table, TableName, TableWithKeys,
    Update,
};
use kortbord_core::season::TypedSelection;
use kortbord_core::table::FORMAT;
use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, IF_MATCH};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;

use super::{Client, LiveStream, Post, Reply, Upload, random_id};
use crate::error::Result;

/// For a whole table, going in or out.
const LONG_PATIENCE: Duration = Duration::from_secs(600);
const LARGEST_PAGE: [(&str, u32); 1] = [("limit", 1000)];

const JSON: &str = "application/json";

fn of_table(table: &str, route: &str) -> String {
    format!("/v1/tables/{table}{route}")
}

fn of_game(game: &str, route: &str) -> String {
    format!("/v1/games/{game}{route}")
}

fn page(limit: u32, after: Option<u32>) -> [(&'static str, Option<u32>); 2] {
    [("limit", Some(limit)), ("after", after)]
}

fn separator(semicolon: bool) -> [(&'static str, Option<&'static str>); 1] {
    [("separator", semicolon.then_some("semicolon"))]
}

impl Client {
    /// A list's first page, with the items of all. `parts` gives a page's items and its `next`.
    fn all_pages<P: DeserializeOwned, T>(
        &self,
        request: impl Fn() -> RequestBuilder,
        parts: fn(&mut P) -> (&mut Vec<T>, &mut Option<u32>),
    ) -> Result<P> {
        let ask = |after: Option<u32>| self.json::<P>(request().query(&[("after", after)]));
        let mut all = ask(None)?.value;
        let (items, next) = parts(&mut all);
        while next.is_some() {
            let mut page = ask(*next)?.value;
            let (more, then) = parts(&mut page);
            items.append(more);
            *next = *then;
        }
        Ok(all)
    }
}

/// The server and its tables.
impl Client {
    pub fn health(&self) -> Result<Health> {
        Ok(self.json(self.get("/health"))?.value)
    }

    pub fn create_table(&self, name: Option<String>) -> Result<Reply<TableWithKeys>> {
        let name = TableName { name };
        self.retried(|| self.post("/v1/tables").json(&name), &random_id(), false)
    }

    /// The one that the client's key opens.
    pub fn current_table(&self) -> Result<Reply<Table>> {
        self.json(self.get("/v1/tables/current"))
    }

    pub fn rename_table(&self, table: &str, name: String) -> Result<Reply<Table>> {
        let request = self.request(Method::PATCH, &of_table(table, ""));
        self.json(request.json(&TableName { name: Some(name) }))
    }

    /// The same `secret` gives the same keys. `was_sent` is as for [`Client::send`].
    pub fn replace_keys(
        &self,
        table: &str,
        secret: &str,
        was_sent: bool,
    ) -> Result<Reply<TableWithKeys>> {
        self.retried(|| self.post(&of_table(table, "/keys")), secret, was_sent)
    }

    pub fn links(&self, table: &str, game: Option<&str>) -> Result<Reply<Links>> {
        self.json(self.get(&of_table(table, "/links")).query(&[("game", game)]))
    }

    pub fn pair_screen(&self, table: &str, code: &str) -> Result {
        self.no_content(self.post(&of_table(table, "/screens")).json(&json!({ "code": code })))
    }

    /// With the id of the `last` event, it starts with what came after that.
    pub fn live(
        &self,
        table: &str,
        game: Option<&str>,
        last: Option<&str>,
    ) -> Result<LiveStream<'_>> {
        let request = self.get(&of_table(table, "/live")).query(&[("game", game)]);
        let request =
            last.into_iter().fold(request, |request, id| request.header("Last-Event-ID", id));
        Ok(LiveStream::new(self, self.open_as(request, "text/event-stream")?))
    }

    pub fn players(&self, table: &str) -> Result<Reply<PlayerList>> {
        self.json(self.get(&of_table(table, "/players")))
    }

    pub fn rename_player(&self, table: &str, rename: &Rename) -> Result<Reply<Renamed>> {
        self.json(self.post(&of_table(table, "/players/rename")).json(rename))
    }

    pub fn set_guest(&self, table: &str, change: &GuestChange) -> Result<Reply<GuestList>> {
        self.json(self.post(&of_table(table, "/players/guest")).json(change))
    }
}

/// The bin.
impl Client {
    pub fn delete_table(&self, table: &str, forever: bool) -> Result {
        self.delete(&of_table(table, ""), forever)
    }

    pub fn delete_game(&self, game: &str, forever: bool) -> Result {
        self.delete(&of_game(game, ""), forever)
    }

    fn delete(&self, path: &str, forever: bool) -> Result {
        let request = self.request(Method::DELETE, path);
        self.no_content(request.query(&[("forever", forever.then_some(true))]))
    }

    pub fn bin(&self, table: &str) -> Result<Reply<Bin>> {
        self.json(self.get(&of_table(table, "/bin")))
    }

    pub fn restore_table(&self, table: &str) -> Result<Reply<Table>> {
        self.json(self.post(&of_table(table, "/restore")))
    }

    pub fn restore_game(&self, game: &str) -> Result<Reply<Game>> {
        self.json(self.post(&of_game(game, "/restore")))
    }

    pub fn take_back_join(&self, table: &str, join: &str) -> Result<Reply<Renamed>> {
        self.json(self.request(Method::DELETE, &of_table(table, &format!("/joins/{join}"))))
    }
}

/// A whole table as a file.
impl Client {
    pub fn export(&self, table: &str) -> Result<String> {
        /// What the export of any release has. Reading it also shows that the JSON is whole.
        #[derive(Deserialize)]
        struct Whole {
            format: String,
            #[serde(rename = "games")]
            _games: Vec<IgnoredAny>,
        }

        let request = self.get(&of_table(table, "/export")).timeout(LONG_PATIENCE);
        let Reply { value: Whole { format, .. }, json } = self.json(request)?;
        if format == FORMAT { Ok(json) } else { Err(self.stranger(format)) }
    }

    pub fn import_table(&self, file: &[u8]) -> Result<Reply<TableWithKeys>> {
        let file = Upload::new(file);
        self.retried(|| self.upload("/v1/tables/import", JSON, &file), &random_id(), false)
    }

    pub fn import_games(
        &self,
        table: &str,
        file: &[u8],
        keep: Option<Keep>,
        dry_run: bool,
    ) -> Result<Reply<AddedGames>> {
        self.json(self.bring_in(table, JSON, &Upload::new(file), dry_run).query(&[("keep", keep)]))
    }

    pub fn import_sheet(
        &self,
        table: &str,
        file: &[u8],
        terms: &SheetTerms,
        dry_run: bool,
    ) -> Result<Reply<AddedGames>> {
        self.json(self.bring_in(table, "text/csv", &Upload::new(file), dry_run).query(terms))
    }

    fn bring_in(
        &self,
        table: &str,
        media_type: &str,
        file: &Upload,
        dry_run: bool,
    ) -> RequestBuilder {
        let upload = self.upload(&of_table(table, "/import"), media_type, file);
        upload.query(&[("dry_run", dry_run.then_some(true))])
    }

    fn upload(&self, path: &str, media_type: &str, file: &Upload) -> RequestBuilder {
        self.post(path).header(CONTENT_TYPE, media_type).timeout(LONG_PATIENCE).body(file.body())
    }
}

pub fn start_game(table: &str, start: &GameStart) -> Post<Game> {
    Post::new(of_table(table, "/games"), start, None)
}

/// `seen` is the `seq` that the line answers.
pub fn say(game: &str, line: &Line, seen: u32) -> Post<Update> {
    Post::new(of_game(game, "/say"), line, Some(seen))
}

/// Games.
impl Client {
    /// Newest first.
    pub fn games(&self, table: &str, limit: u32, after: Option<u32>) -> Result<GameList> {
        Ok(self.json(self.get(&of_table(table, "/games")).query(&page(limit, after)))?.value)
    }

    pub fn all_games(&self, table: &str, order: GameOrder) -> Result<Vec<GameSummary>> {
        let request =
            || self.get(&of_table(table, "/games")).query(&LARGEST_PAGE).query(&[("order", order)]);
        Ok(self.all_pages(request, |it: &mut GameList| (&mut it.games, &mut it.next))?.games)
    }

    pub fn running_games(&self, table: &str, own: Option<&str>) -> Result<RunningGames> {
        Ok(self.json(self.get(&of_table(table, "/games/running")).query(&[("game", own)]))?.value)
    }

    pub fn game(&self, game: &str) -> Result<Reply<Game>> {
        self.json(self.get(&of_game(game, "")))
    }

    pub fn change_game(&self, game: &str, change: &GameChange) -> Result<Reply<Game>> {
        self.json(self.request(Method::PATCH, &of_game(game, "")).json(change))
    }

    /// A game has all that its summary has.
    pub fn game_summary(&self, game: &str) -> Result<GameSummary> {
        Ok(self.json(self.get(&of_game(game, "")))?.value)
    }

    /// A dry run of [`say`].
    pub fn try_line(&self, game: &str, line: &Line, seen: u32) -> Result<Reply<Said>> {
        self.json(say(game, line, seen).request(self).query(&[("dry_run", true)]))
    }

    pub fn game_standings(&self, game: &str, after_deal: Option<u32>) -> Result<Reply<Standings>> {
        self.json(self.get(&of_game(game, "/standings")).query(&[("after_deal", after_deal)]))
    }

    pub fn sheet(&self, game: &str) -> Result<Reply<Sheet>> {
        self.json(self.get(&of_game(game, "/sheet")))
    }

    pub fn sheet_csv(&self, game: &str, semicolon: bool) -> Result<String> {
        self.csv(self.get(&of_game(game, "/sheet.csv")).query(&separator(semicolon)))
    }

    pub fn pair_check(&self, game: &str, first: &str, second: &str) -> Result<Reply<PairCheck>> {
        let cards = [("first", first), ("second", second)];
        self.json(self.get(&of_game(game, "/pair-check")).query(&cards))
    }

    /// Oldest first.
    pub fn log(&self, game: &str, limit: u32, after: Option<u32>) -> Result<Log> {
        Ok(self.json(self.get(&of_game(game, "/events")).query(&page(limit, after)))?.value)
    }

    pub fn whole_log(&self, game: &str) -> Result<Log> {
        let request = || self.get(&of_game(game, "/events")).query(&LARGEST_PAGE);
        self.all_pages(request, |it: &mut Log| (&mut it.events, &mut it.next))
    }

    pub fn all_requests(&self, game: &str) -> Result<RequestPage> {
        let request = || self.get(&of_game(game, "/requests")).query(&LARGEST_PAGE);
        self.all_pages(request, |it: &mut RequestPage| (&mut it.requests, &mut it.next))
    }
}

/// Some of a table's games.
pub struct SeasonQuery {
    pub table: String,
    pub selection: TypedSelection,
    /// The number of the game that `--game` names.
    pub game: Option<u32>,
}

pub struct StandingsQuery {
    pub season: SeasonQuery,
    pub order: Option<Order>,
    pub with_guests: bool,
}

/// What several games add up to.
impl Client {
    pub fn standings(&self, query: &StandingsQuery) -> Result<Reply<AllTime>> {
        self.json(self.ranked("/standings", query))
    }

    pub fn standings_csv(&self, query: &StandingsQuery, semicolon: bool) -> Result<String> {
        self.csv(self.ranked("/standings.csv", query).query(&separator(semicolon)))
    }

    pub fn player_record(&self, query: &SeasonQuery, player: &str) -> Result<Reply<PlayerRecord>> {
        self.json(
            self.of_season(Method::GET, "/players/record", query).query(&[("player", player)]),
        )
    }

    fn ranked(&self, route: &str, query: &StandingsQuery) -> RequestBuilder {
        self.of_season(Method::GET, route, &query.season)
            .query(&[("order", query.order)])
            .query(&[("guests", query.with_guests.then_some(true))])
    }

    fn of_season(&self, method: Method, route: &str, query: &SeasonQuery) -> RequestBuilder {
        let TypedSelection { period, since, until, games, now } = &query.selection;
        self.request(method, &of_table(&query.table, route))
            .query(&[("since", since), ("until", until), ("games", games), ("now", now)])
            .query(&[("period", period)])
            .query(&[("games", query.game)])
    }
}

pub struct SettlementQuery {
    pub season: SeasonQuery,
    pub chip_value: Option<String>,
    pub leftover: Option<Leftover>,
}

impl SettlementQuery {
    /// All that is owed, in chips.
    pub fn of_all(table: &str) -> SettlementQuery {
        let selection = TypedSelection::default();
        let season = SeasonQuery { table: table.to_owned(), selection, game: None };
        SettlementQuery { season, chip_value: None, leftover: None }
    }
}

/// Settling up.
impl Client {
    pub fn settlement(&self, query: &SettlementQuery) -> Result<Reply<Settlement>> {
        self.json(self.settling(Method::GET, "/settlement", query))
    }

    /// `tag` is that of the settlement that was shown.
    pub fn record_settlement(
        &self,
        query: &SettlementQuery,
        tag: &str,
    ) -> Result<Reply<RecordedSettlement>> {
        let request = || {
            self.settling(Method::POST, "/settlements", query)
                .header(IF_MATCH, format!("\"{tag}\""))
        };
        self.retried(request, &random_id(), false)
    }

    fn settling(&self, method: Method, route: &str, query: &SettlementQuery) -> RequestBuilder {
        self.of_season(method, route, &query.season)
            .query(&[("chip_value", &query.chip_value)])
            .query(&[("leftover", query.leftover)])
    }

    /// Newest first. With `unpaid`, only those that have a payment left to tick.
    pub fn all_settlements(&self, table: &str, unpaid: bool) -> Result<SettlementList> {
        let only = [("unpaid", unpaid.then_some(true))];
        let request = || self.get(&of_table(table, "/settlements")).query(&only);
        self.all_pages(request, |it: &mut SettlementList| (&mut it.settlements, &mut it.next))
    }

    pub fn tick_payment(
        &self,
        table: &str,
        settlement: &str,
        payment: u32,
        paid: bool,
    ) -> Result<Reply<RecordedSettlement>> {
        let path = of_table(table, &format!("/settlements/{settlement}/payments/{payment}"));
        self.json(self.request(Method::PATCH, &path).json(&json!({ "paid": paid })))
    }

    pub fn reopen_settlement(&self, table: &str, settlement: &str) -> Result {
        let path = of_table(table, &format!("/settlements/{settlement}"));
        self.no_content(self.request(Method::DELETE, &path))
    }

    pub fn households(&self, table: &str) -> Result<Reply<Households>> {
        self.json(self.get(&of_table(table, "/households")))
    }

    pub fn set_households(&self, table: &str, all: &Households) -> Result<Reply<Households>> {
        self.json(self.request(Method::PUT, &of_table(table, "/households")).json(all))
    }
}
