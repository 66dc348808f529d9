//! The Rust paths that have been released. This file stops compiling if one of them goes.

#![allow(unused_imports)]

mod service {
    use kortbord::api::{
        Access, AfterOut, AllTime, Batch, Call, Draw, Event, Export, ExportedGame, ExportedRequest,
        FirstOffer, Game, GameDeleted, GameList, GameSummary, Health, Keys, Kind, KometRecord,
        KometState, Link, Links, Log, LogEntry, MAX_BATCH, NewGame, PairCheck, Pairing, Payment,
        PaymentReason, Phase, Problem, Rename, Renamed, RowType, Rules, Sheet, SheetRow, Standing,
        Standings, SvarteperRecord, SvarteperState, Table, TableName, TableWithKeys, Undoable,
        Update, Variant, card_code, is_control, name_key, star_card_code,
    };
    use kortbord::language::{Catalogue, Language};
    use kortbord::main;
    use kortbord::qr::{for_terminal, rows};
    use kortbord::text_file::{NotText, decode};
}

mod referee {
    use kortbord_rules::limits::{
        LAPS, MAX_CHIPS, MAX_NAME_BYTES, MAX_NAME_LENGTH, MAX_NAMES, MAX_REASON_LENGTH,
        PICTURE_PAIRS, PLAYERS,
    };
    use kortbord_rules::name::{clean, is_control, is_short_line, key, same};
    use kortbord_rules::{
        AfterOut, Call, Card, CardCount, Counts, Dealing, Entry, Event, FinishedDeal, FirstOffer,
        Game, GameRules, Hands, Kind, Line, OpenDeal, Outcome, Pairing, Payment, Phase, Play,
        Player, Rank, Record, Recorded, Refusal, Refused, Roster, Row, Rules, Setup, Stake,
        Standing, Standings, State, Suit, Variant,
    };
}

mod komet {
    use kortbord_rules::komet::{
        COMET, Deal, HouseRules, Move, STAR_CARDS, Star, Takers, Tally, Transfer, read_star_card,
    };
}

mod svarteper {
    use kortbord_rules::svarteper::{Deal, Deck, Draw, HouseRules, Move, Pair};
}
