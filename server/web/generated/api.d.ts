export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether entries can be stored
         * @description Fails from the first write that the disk refuses until the disk has room again.
         */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a game as it stands */
        get: operations["get_game"];
        put?: never;
        post?: never;
        /**
         * Delete a game
         * @description It lies in the table's bin for 30 days, and is gone from every other route.
         */
        delete: operations["delete_game"];
        options?: never;
        head?: never;
        /**
         * Change a game's date, note or rules, or leave it out
         * @description Only a change of `rules` is an entry, which `undo` takes back. For the rest, `seq` stays as it is.
         */
        patch: operations["change_game"];
        trace?: never;
    };
    "/v1/games/{game}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's log
         * @description Nothing is erased: an undo is an entry too, and what it took back is marked.
         */
        get: operations["get_log"];
        put?: never;
        /**
         * Record an event
         * @description The reply comes once the entry is on disk. A refusal changes nothing.
         */
        post: operations["record_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/events/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record several events, all or none
         * @description One `undo` takes back the whole batch. A refusal has the `index` of the event that failed.
         */
        post: operations["record_batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/pair-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether two cards are a pair
         * @description For Svarteper, under the game's rules. It does not matter where the cards are.
         */
        get: operations["check_pair"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's start and its requests
         * @description For a client that keeps a copy of the game. Unlike the log, it shows which entries came together,
         *     and so what each `undo` takes back. `after` and `limit` count entries, as in the log.
         */
        get: operations["get_requests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring a game back from the bin
         * @description It has its number and its links again. Asking twice does no harm.
         */
        post: operations["restore_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/say": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record a line of text
         * @description It takes a sentence in Swedish, Norwegian or English, such as "Cia tog esset", and all that `kort record`
         *     takes as an entry. It opens a deal if it must, and one `undo` takes the line back. It never guesses: a line
         *     that cannot be read whole is `not_understood`, and one with two readings is `ambiguous`. Send dictated
         *     text with `"forms": "sentences"`.
         */
        post: operations["say"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/sheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the score sheet
         * @description Deal by deal, with why each chip moved.
         */
        get: operations["get_sheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/sheet.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the score sheet for a spreadsheet
         * @description UTF-8 with a byte-order mark. Text that could be taken for a formula gets a `'` before it.
         */
        get: operations["get_sheet_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{game}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the standings
         * @description Now, in the middle of a deal too, or after any finished deal.
         */
        get: operations["get_standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/kinds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the kinds of game
         * @description Each with its house rules, and all that a form needs to offer them.
         */
        get: operations["list_kinds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Learn the games
         * @description Each by its default house rules, with a worked deal, for a table that has never played it.
         */
        get: operations["list_lessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/name-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask which names are the same
         * @description For a form that lists players. Letter case, composition and the kind of apostrophe do not count.
         */
        post: operations["compare_names"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/screens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code for a screen to show
         * @description For a television, where a key is too long to type. Show the code, and ask with the secret every
         *     few seconds until someone has given the code to a table.
         */
        post: operations["create_screen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/screens/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask whether a screen has been given a table
         * @description A code that has run out and a wrong secret are both `not_found`: get a new code.
         */
        get: operations["get_screen"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a table
         * @description A table is a circle of people who play together. Keep its play key: it is shown only now. To be
         *     safe against a lost reply, send a random `Idempotency-Key`, such as a UUID, and keep it secret.
         */
        post: operations["create_table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find the table that a key opens */
        get: operations["get_current_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a table
         * @description Makes a new table with new ids and keys, all or none. The referee checks every entry again.
         */
        post: operations["import_table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a table */
        get: operations["get_table"];
        put?: never;
        post?: never;
        /**
         * Delete a table
         * @description It lies in the bin for 30 days, and no key opens it meanwhile. Keep the play key to bring it back.
         */
        delete: operations["delete_table"];
        options?: never;
        head?: never;
        /** Rename a table */
        patch: operations["rename_table"];
        trace?: never;
    };
    "/v1/tables/{table}/bin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what can be taken back */
        get: operations["get_bin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a table
         * @description Every game with its whole log, undone entries too, the settlements and the households, and no keys or bin, as they were at one moment. Later releases will import it.
         */
        get: operations["export_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a table's games */
        get: operations["list_games"];
        put?: never;
        /**
         * Start a game
         * @description A game's play key can start one only with `again_from`.
         */
        post: operations["start_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/games/running": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games that are being played
         * @description Those that are not finished, have been played in within 12 hours, and whose players have not gone
         *     on to a newer game. It looks among the newest 200. A game's key must name one of its games, and is told
         *     of those only.
         */
        get: operations["list_running_games"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/households": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a table's households */
        get: operations["get_households"];
        /**
         * Set a table's households
         * @description Each settles as one from now on. Every name must have played at the table.
         */
        put: operations["set_households"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring games into a table
         * @description All or none, and the referee checks every entry again. Games that the table lacks are added under new
         *     numbers. One that it has gains what an export's copy has more, and keeps its id and number. So sending
         *     the same file twice adds nothing.
         *
         *     Sent as `text/csv` or `text/tab-separated-values`, a spreadsheet becomes a finished game of points. One
         *     that could hold each deal's points or running totals is 422 `ambiguous`, until `scores` says which. One
         *     that cannot be read is 422 `not_understood`, with the `row` and `column` at fault.
         */
        post: operations["add_games"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/joins/{join}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back a rename that made two players one
         * @description Each has their own games again. Games that have started since stay with the name that was kept.
         *     The table's streams end, since any game may have changed.
         */
        delete: operations["take_back_join"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a table's keys
         * @description Both old keys stop working at once, with all games' keys, and their streams end. Send a random
         *     `Idempotency-Key` of 32 characters or more, such as a UUID, and keep it secret. If the reply is
         *     lost, the same request with the old key then gives the same new keys.
         */
        post: operations["replace_keys"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a table's links
         * @description They use an address that a phone can reach, where the server has one. With `game`, they have keys that
         *     open only that game, and those that are started from it with `again_from`.
         */
        get: operations["get_links"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a table live
         * @description Server-Sent Events. A `game` event holds an `Update`: at once the game that is named, or else the
         *     newest, and then each change to any of the table's games. A `game_deleted` event holds a
         *     `GameDeleted`. A comment comes every 10 seconds. When the stream ends, connect again with the last
         *     event's `id` as `Last-Event-ID`, and the entries that you missed come first. A game's key must name
         *     one of its games, and is told of those only.
         */
        get: operations["watch_table"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a table's players */
        get: operations["list_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/players/guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hide a player as a guest, or show them again */
        post: operations["set_guest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/players/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's record
         * @description Their wins, their total game by game, and how they have done against each of the others.
         */
        get: operations["get_player_record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/players/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rename a player in all of a table's games
         * @description Another player's name makes the two one player, which needs `"join": true`, and can be taken back
         *     for 30 days.
         */
        post: operations["rename_player"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring a table back from the bin
         * @description Send its play key. All of its links work again. Asking twice does no harm.
         */
        post: operations["restore_table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/screens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show a table on a screen
         * @description The screen that shows the code gets the watch key, whichever key is sent. Sending the code twice
         *     does no harm. A code that no screen is waiting with is `not_found`.
         */
        post: operations["pair_screen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/settlement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get what is still owed
         * @description Who should pay whom for the chosen games of Komet: their finished deals and transfers, and what was
         *     left on the star, less what recorded settlements have covered. It records nothing.
         */
        get: operations["get_settlement"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/settlements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the recorded settlements */
        get: operations["list_settlements"];
        put?: never;
        /**
         * Record a settlement
         * @description The one that the same query gives. Its games are then in no later one, and no score changes. Send the
         *     `tag` of what the table saw as `If-Match`.
         */
        post: operations["record_settlement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/settlements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Reopen a settlement
         * @description Its games are owed again. What was ticked as paid is deducted, and shown as `already_paid`.
         */
        delete: operations["reopen_settlement"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/settlements/{id}/payments/{n}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Tick a payment as paid, or take the tick back */
        patch: operations["tick_payment"];
        trace?: never;
    };
    "/v1/tables/{table}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a table's standings
         * @description Over all time, or over the chosen games. A game counts once it has a finished deal, unless it is left out.
         */
        get: operations["get_all_time"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a table's standings for a spreadsheet
         * @description A line for each player in each kind of game, written as the score sheet's CSV is.
         */
        get: operations["get_all_time_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{table}/summaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the summaries that Kortbord's page keeps
         * @description With them a phone works out the table's figures while the server is away. Other programs want the
         *     list of games.
         */
        get: operations["get_summaries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description What a key allows.
         * @enum {string}
         */
        Access: "play" | "watch";
        /** @description What came of bringing an export's games or a spreadsheet into a table. Games go by their numbers at that table. */
        AddedGames: {
            added: number[];
            /** @description Those that the table had. */
            already: number[];
            /** @description Those of `already` that gained the file's further entries. */
            extended: number[];
            /** @description Those of `already` whose date, note or `counts` was changed. */
            described: number[];
            /**
             * @description Those of `already` where the two copies have gone different ways. What differs is left as it was,
             *     until the file is sent with `keep`.
             */
            differing: number[];
            /** @description The same in a sentence or two. */
            text: string;
            /** @description True if nothing was saved, and the rest tells what would have been. */
            dry_run?: boolean;
            game?: components["schemas"]["Game"] | null;
            sheet?: components["schemas"]["Sheet"] | null;
        };
        /** @description A game of points: a bonus, or below 0 a penalty. It is no deal, and the player may have left. */
        AdjustEvent: {
            player: string;
            /**
             * Format: int64
             * @description Not 0.
             */
            points: number;
            /** @description No control characters. */
            reason?: string | null;
            /**
             * @default adjust
             * @enum {string}
             */
            type: "adjust";
        };
        /**
         * @description What the next player with cards does when the one who should offer has none.
         * @enum {string}
         */
        AfterOut: "next_offers" | "next_draws";
        /** @description A table's standings over the chosen games, for each kind of game. Best first. */
        AllTime: {
            /**
             * @description Everyone who has sat at the table in any game, those of the newest first and in its seat order.
             *     Guests are left out, unless they are asked for.
             */
            players: string[];
            guests: string[];
            /**
             * Format: int64
             * @description How many games are counted.
             */
            games: number;
            /** @description A sentence on which games those are, or that there are none. */
            summary: string;
            komet: components["schemas"]["KometRecord"][];
            svarteper: components["schemas"]["SvarteperRecord"][];
            /** @description Title by title, the latest played first. */
            points: components["schemas"]["PointsRecord"][];
        };
        /** @description What one player gets, or owes if it is negative. */
        Balance: {
            player: string;
            /**
             * Format: int64
             * @description `net`, `share` and any `paid` together. All players' add up to 0.
             */
            chips: number;
            /**
             * Format: int64
             * @description Won or lost in finished deals and transfers.
             */
            net: number;
            /**
             * Format: int64
             * @description Of the leftover.
             */
            share: number;
            /**
             * Format: int64
             * @description What they have paid in `already_paid`, less what they have got.
             */
            paid?: number | null;
            /** @description The one who pays and is paid for them, if that is someone else. */
            household?: string | null;
            /** @description With a `chip_value`: exact, with a point and two decimals, such as `-12.50`. */
            amount?: string | null;
        };
        /** @description Events to record together: all or none. One `undo` takes back all of them. */
        Batch: {
            /**
             * @description Any events but `undo`, `redo` and `join`. At most 50 of them may amend or mend a deal, or finish
             *     the game.
             */
            events: components["schemas"]["Event"][];
        };
        /** @description What has been deleted or joined at a table in the last 30 days, the latest first. */
        Bin: {
            games: components["schemas"]["BinnedGame"][];
            joins: components["schemas"]["BinnedJoin"][];
        };
        /** @description A game in the bin. */
        BinnedGame: components["schemas"]["GameSummary"] & {
            /** Format: date-time */
            deleted_at: string;
            /**
             * Format: date-time
             * @description When it goes for good.
             */
            goes_at: string;
        };
        /** @description A rename that made two players one. */
        BinnedJoin: {
            id: string;
            from: string;
            to: string;
            /** Format: date-time */
            joined_at: string;
            /**
             * Format: date-time
             * @description When it can no longer be taken back.
             */
            goes_at: string;
        };
        /** @description What the referee says aloud: a code, a sentence, and the facts that go with the code. */
        Call: {
            /**
             * @description One of `dealt`, `dealt_twice`, `stop`, `comet`, `stake_taken`, `stake_closed`,
             *     `stake_returned`, `reassigned`, `replaced`, `withdrawn`, `player_out`, `drew`, `paired`, `late_pair`,
             *     `missed_pair`, `overruled`, `same_as_last_deal`, `deal_over`, `payment`, `amended`, `struck`,
             *     `inserted`, `restated`, `reopened`, `resized`, `voided`, `recounted`, `transferred`,
             *     `repeated_transfer`, `seated`, `extended`, `end_score_dropped`, `undone`, `redone`,
             *     `uneven_finish`, `game_over`, `renamed`, `unjoined`, `described`, `adjusted`,
             *     `repeated_adjustment`, `repeated_totals`, `counts_up`, `latecomer`, `rules_changed` and `answer`.
             *     More may come: show the text of one that you do not know.
             */
            code: string;
            /** @description A sentence in the language of `Accept-Language`. */
            text: string;
            /** @description Whom it is about: the dealer, leader, taker, drawer, or the deal's winner or loser. */
            player?: string | null;
            /** @description The new seating, or who led after the last full lap. */
            players?: string[] | null;
            winners?: string[] | null;
            from?: string | null;
            to?: string | null;
            card?: string | null;
            /** Format: int64 */
            chips?: number | null;
            /**
             * Format: int64
             * @description The deal's number.
             */
            deal?: number | null;
            /**
             * Format: int64
             * @description The game's new length.
             */
            laps?: number | null;
            /**
             * Format: int64
             * @description With `latecomer`: the score that they start with.
             */
            score?: number | null;
            /** @description With an amendment, a mend or `adjusted`: by how much each score moved, for those that did. */
            changes?: {
                [key: string]: number;
            } | null;
            /** @description With a mend: who dealt each of the deals after it, if there are any. */
            dealers?: string[] | null;
        };
        /**
         * Format: int32
         * @description A number of cards.
         */
        CardCount: number;
        /** @description A game of points: puts its rules right, for all of the game. */
        ChangeRulesEvent: {
            rules: components["schemas"]["RuleChange"];
            /**
             * @default change_rules
             * @enum {string}
             */
            type: "change_rules";
        };
        /** @description Komet, by highlights: a player played a star card and takes its stake. */
        ClaimEvent: {
            player: string;
            card: string;
            /** @description The card came before a `comet_played` that is entered already. */
            before_comet?: boolean;
            /**
             * @default claim
             * @enum {string}
             */
            type: "claim";
        };
        /** @description Komet: who was left with the comet, when the referee waits to hear it. */
        CometHeldEvent: {
            player: string;
            /**
             * @default comet_held
             * @enum {string}
             */
            type: "comet_held";
        };
        /** @description Komet, by highlights: the comet fell, which closes the stakes unless a house rule says not. */
        CometPlayedEvent: {
            /**
             * @default comet_played
             * @enum {string}
             */
            type: "comet_played";
        };
        /** @description Opens a deal. In Komet the dealer pays the stakes. */
        DealEvent: {
            /** @description Left out: the one who is due. */
            dealer?: string | null;
            /** @description Every hand's size, if the deck was not dealt one card at a time from the dealer's left. */
            hands?: {
                [key: string]: components["schemas"]["CardCount"];
            } | null;
            /**
             * @default deal
             * @enum {string}
             */
            type: "deal";
        };
        /** @description The event that closes a deal of this game, without `amends`. It is checked as an amendment is. */
        DealResult: components["schemas"]["TallyEvent"] | components["schemas"]["LoserEvent"] | components["schemas"]["PointsEvent"];
        /**
         * @description Who really dealt the deals after a mend. With `rotate` the deal went round the table, so they
         *     are worked out again from the seats. With `keep` the table followed the screen.
         * @enum {string}
         */
        Dealers: "rotate" | "keep";
        /** @description One payment of a settlement. */
        Debt: {
            from: string;
            to: string;
            /** Format: int64 */
            chips: number;
            /** @description With a `chip_value`: exact, with a point and two decimals. */
            amount?: string | null;
            /** @description Such as "Bo pays Cia 12.50 kr". */
            text: string;
            /** @description Once the settlement is recorded. */
            paid?: boolean | null;
        };
        /** @description The two sides of a draw. */
        Draw: {
            drawer: string;
            offerer: string;
        };
        /** @description Svarteper: `player` draws a card from `from`. A side that is left out is the one due. */
        DrawEvent: {
            player?: string | null;
            from?: string | null;
            /** @description Draw out of turn. Both sides must be named. */
            overrule?: boolean;
            /**
             * @default draw
             * @enum {string}
             */
            type: "draw";
        };
        /**
         * @description The side that each player draws from. With `left` the turn goes to the next player on the left
         *     who has cards, `first_offer` names the first to draw, and `after_out` plays no part.
         * @enum {string}
         */
        DrawFrom: "right" | "left";
        /** @description A payment that was made before its settlement was reopened. */
        EarlierPayment: {
            /** @description With `payment`, where to take the tick back. */
            settlement: string;
            /** Format: int64 */
            payment: number;
            from: string;
            to: string;
            /** Format: int64 */
            chips: number;
            /** @description At the value that a chip had then. */
            amount?: string | null;
            text: string;
        };
        /** @description Something that the table declares. Players go by name, and cards may be spelled as people do. */
        Event: components["schemas"]["DealEvent"] | components["schemas"]["PlayEvent"] | components["schemas"]["StopEvent"] | components["schemas"]["ClaimEvent"] | components["schemas"]["CometPlayedEvent"] | components["schemas"]["CometHeldEvent"] | components["schemas"]["TallyEvent"] | components["schemas"]["TransferEvent"] | components["schemas"]["PairEvent"] | components["schemas"]["DrawEvent"] | components["schemas"]["LoserEvent"] | components["schemas"]["UndoEvent"] | components["schemas"]["VoidEvent"] | components["schemas"]["FinishEvent"] | components["schemas"]["ExtendEvent"] | components["schemas"]["RecountEvent"] | components["schemas"]["SeatingEvent"] | components["schemas"]["RedoEvent"] | components["schemas"]["StrikeEvent"] | components["schemas"]["InsertEvent"] | components["schemas"]["RestateEvent"] | components["schemas"]["ReassignEvent"] | components["schemas"]["JoinEvent"] | components["schemas"]["PointsEvent"] | components["schemas"]["WithdrawEvent"] | components["schemas"]["UnjoinEvent"] | components["schemas"]["ReplaceEvent"] | components["schemas"]["MovePairEvent"] | components["schemas"]["AdjustEvent"] | components["schemas"]["ChangeRulesEvent"];
        /** @description A whole table, without its keys and ids. This is the format for keeping. */
        Export: {
            /** @description Always `kortbord-table`. */
            format: string;
            /**
             * Format: int32
             * @description An export has 3. An import also takes 1 and 2.
             */
            version: number;
            name?: string | null;
            /** @description The players who are hidden from the standings. Left out if there are none. */
            guests?: string[];
            /** @description The first of each pays and is paid for the rest. Left out if there are none. */
            households?: string[][];
            /** @description Oldest first, reopened ones too. Left out if there are none. */
            settlements?: components["schemas"]["KeptSettlement"][];
            /** @description Oldest first. */
            games: components["schemas"]["ExportedGame"][];
        };
        /** @description A game as it started, and its whole log. */
        ExportedGame: {
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When it started on a client that had it before the server did. Copies of the game are known by this.
             */
            started_at?: string | null;
            /**
             * @description Such as `2026-07-12`. Left out if it is the day of `created_at`. An import also takes it as people
             *     type it.
             */
            played_on?: string | null;
            note?: string | null;
            /** @description Left out if it is true. */
            counts?: boolean | null;
            kind: components["schemas"]["Kind"];
            players: string[];
            rules: components["schemas"]["Rules"];
            /** @description Every request that was accepted, oldest first: the undos and what they took back too. */
            requests: components["schemas"]["ExportedRequest"][];
        };
        /** @description One event, or one batch. */
        ExportedRequest: {
            /** Format: date-time */
            at: string;
            events: components["schemas"]["Event"][];
        };
        /** @description Adds laps, and reopens a finished game. */
        ExtendEvent: {
            /** Format: int32 */
            laps: number;
            /**
             * @default extend
             * @enum {string}
             */
            type: "extend";
        };
        /** @description Ends the game, between deals. */
        FinishEvent: {
            /**
             * @default finish
             * @enum {string}
             */
            type: "finish";
        };
        /**
         * @description Who offers their hand first.
         * @enum {string}
         */
        FirstOffer: "left_of_dealer" | "dealer";
        /**
         * @description What a line may be. `sentences` reads no short form and no command, and is for dictated text.
         * @enum {string}
         */
        Forms: "all" | "sentences";
        /** @description A game as it stands, with what a client needs to offer the next entries. */
        Game: {
            id: string;
            table: string;
            /**
             * Format: int64
             * @description Counts the table's games from 1, so the newest has the highest.
             */
            number: number;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date
             * @description The day that it began, where it was played. Unless it is set, the day of `created_at`.
             */
            played_on: string;
            note: string | null;
            /** @description False leaves it out of the table's standings and settlements. */
            counts: boolean;
            kind: components["schemas"]["Kind"];
            /** @description The rules in force, with defaults filled in. */
            rules: components["schemas"]["RulesInForce"];
            /**
             * Format: int64
             * @description The length that the game started with, before any `extend`.
             */
            starting_laps: number | null;
            /**
             * Format: int64
             * @description Entries in the log, undos included.
             */
            seq: number;
            phase: components["schemas"]["Phase"];
            /** @description Those seated now, clockwise. */
            players: string[];
            /** Format: int64 */
            deals_done: number;
            /** Format: int64 */
            laps_done: number;
            /**
             * Format: int64
             * @description The deals that the game will have if nobody comes or goes. Null with no set length.
             */
            deals_total: number | null;
            /** @description Of the open deal, else of the next. Null when finished. */
            dealer: string | null;
            /** @description Null with no deal open, or when the sizes are not known exactly. */
            hands: {
                [key: string]: number;
            } | null;
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Empty until the game is finished. Only those who are seated and have played a deal can win. */
            winners: string[];
            /** @description Who would win if it ended now. Empty before the first result, and while all are level. */
            leaders: string[];
            recap?: components["schemas"]["Recap"] | null;
            /** @description A sentence on what comes next, such as "Cia leads." */
            prompt: string;
            undo: components["schemas"]["Undoable"] | null;
            redo: components["schemas"]["Undoable"] | null;
            /**
             * @description True straight after a deal that the cards ended. A result entered now is likely that deal's
             *     again, so a client should not open a new deal for it unasked.
             */
            ended_by_itself: boolean;
            /**
             * @description True if the last deal ended as the one before it. In a dry run just after another client's
             *     result, both may be entering the same deal.
             */
            last_deals_alike?: boolean;
            komet?: components["schemas"]["KometState"] | null;
            svarteper?: components["schemas"]["SvarteperState"] | null;
            points?: components["schemas"]["PointsState"] | null;
            last_deal: components["schemas"]["SheetRow"] | null;
        };
        /** @description What to change about a game. A field that is left out stays as it is. */
        GameChange: {
            /**
             * @description `2026-07-12`, or as people type it: `12.7.2026`, `12 juli`, `i går`. One that could be two days
             *     is refused.
             */
            played_on?: string | null;
            /** @description One line of text. Empty or null takes the note away. */
            note?: string | null;
            /** @description False leaves it out of the table's standings and settlements. */
            counts?: boolean | null;
            rules?: components["schemas"]["RuleChange"] | null;
        };
        /** @description The data of the live stream's `game_deleted` event. */
        GameDeleted: {
            id: string;
        };
        /** @description The live stream's `game_deleted` event. Its `data` is a `GameDeleted`, as JSON. */
        GameDeletedMessage: {
            /** @enum {string} */
            event: "game_deleted";
            /** @description For `Last-Event-ID`. Do not take it apart. */
            id: string;
            data: string;
        };
        /** @description A page of a table's games, newest first. */
        GameList: {
            games: components["schemas"]["GameSummary"][];
            /**
             * Format: int64
             * @description The `after` of the next page. Null at the end.
             */
            next: number | null;
        };
        /** @description The live stream's `game` event. Its `data` is a `Update`, as JSON. */
        GameMessage: {
            /** @enum {string} */
            event: "game";
            /** @description For `Last-Event-ID`. Do not take it apart. */
            id: string;
            data: string;
        };
        /** @description What one game did to a player's total. */
        GameResult: {
            /** Format: int64 */
            number: number;
            /** Format: date */
            played_on: string;
            /**
             * Format: int64
             * @description The score less the starting score: net chips, losses or points.
             */
            net: number;
            /**
             * Format: int64
             * @description Of `net`, up to and with this game.
             */
            total: number;
        };
        /** @description The heading of a game. Each field means what it does in a `Game`. */
        GameSummary: {
            id: string;
            table: string;
            /** Format: int64 */
            number: number;
            /** Format: date-time */
            created_at: string;
            /** Format: date */
            played_on: string;
            note: string | null;
            counts: boolean;
            kind: components["schemas"]["Kind"];
            rules: components["schemas"]["RulesInForce"];
            /** Format: int64 */
            seq: number;
            phase: components["schemas"]["Phase"];
            players: string[];
            /** Format: int64 */
            deals_done: number;
            /** Format: int64 */
            laps_done: number;
            standings: components["schemas"]["Standing"][];
            winners: string[];
        };
        /** @description Whether a player is a guest. */
        GuestChange: {
            player: string;
            /** @description A guest is hidden from the standings and from the names that are offered, but still settles up. */
            guest: boolean;
        };
        /** @description A table's guests. */
        GuestList: {
            guests: string[];
        };
        /** @description The service is up and can store entries. */
        Health: {
            /** @description Always `ok`. */
            status: string;
            version: string;
            /** @description Names the data folder, so that a client knows this server again at another address. No secret. */
            id: string;
        };
        /** @description Something remarkable that one player did. */
        Highlight: {
            /**
             * @description What the player did. More may come: show the text of one that you do not know.
             *
             *     - `comeback`: won alone, and was alone in last place of three or more after deal 2 or later.
             *     - `late_lead`: won alone, and had not led or shared the lead before the last deal.
             *     - `led_throughout`: was alone in the lead after every deal.
             *     - `lost_lead`: was alone in the lead after more than half of the deals, and did not win.
             *     - `narrow_win`: won by one chip, or by one point where someone has 20 or −20.
             *     - `biggest_deal`: gained the most chips or points in one deal.
             *     - `winning_run`, `caught`: in Komet, went out the most deals in a row, or was left with the comet
             *       most often, and at least three times.
             *     - `losing_run`, `escapes`: in Svarteper, lost the most deals in a row, at least three, or got
             *       through the most, at least five.
             */
            code: string;
            player: string;
            /** @description Such as "Bo was last after deal 2, and still won." */
            text: string;
        };
        /** @description One choice that a table may make when it starts a game. */
        HouseRule: {
            /** @description Its field in `rules`. */
            name: string;
            /**
             * @description `number`, `number_per_card` (for the cards in `default`), `flag`, `choice`, `card` or `text`.
             *     More may come: leave out a rule whose type you do not know.
             */
            type: string;
            label: string;
            /** @description Its value when all rules are left out. Null if it then has none. */
            default: unknown;
            /** @description What it means that the rule has no value, where that can be. */
            unset_label?: string | null;
            /**
             * Format: int64
             * @description The range of a number, with `most`.
             */
            least?: number | null;
            /**
             * Format: int64
             * @description With `text`: its characters.
             */
            most?: number | null;
            /** @description With `choice`: each value's label. */
            choices?: {
                [key: string]: string;
            } | null;
            /** @description With `card`: those that it takes. */
            cards?: string[] | null;
            /** @description The rule whose choice decides whether this one exists. */
            depends_on?: string | null;
            /** @description With `depends_on`: the choices with which this rule exists, and its default with each. */
            defaults?: {
                [key: string]: unknown;
            } | null;
        };
        /** @description Those who settle as one. */
        HouseholdList: {
            /** @description The first of each pays and is paid for the rest. */
            households: string[][];
        };
        /** @description Puts in a deal that was forgotten, or crossed out. No deal may be open. */
        InsertEvent: {
            /**
             * Format: int32
             * @description The number that it gets: that of a finished deal, or the one after the last.
             */
            before: number;
            result: components["schemas"]["DealResult"];
            /** @description Left out: the one who was due then. */
            dealer?: string | null;
            /** @description Clockwise. Left out: those of the deal that it comes before, else those seated. */
            players?: string[] | null;
            dealers?: components["schemas"]["Dealers"] | null;
            /**
             * @description With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
             *     imported file true. The log has `false` wherever that decides a dealer.
             */
            make_up_turns?: boolean | null;
            /**
             * @description It is a deal that was crossed out at this place, and comes back as it was. The sheet's
             *     `struck` has the event ready.
             */
            put_back?: boolean;
            /**
             * @default insert
             * @enum {string}
             */
            type: "insert";
        };
        /**
         * @description Two names in this game are one player's, who is called `to` from now on. They must not have
         *     sat in one deal, or both be seated. A rename enters this by itself, and `undo` passes over it.
         */
        JoinEvent: {
            from: string;
            to: string;
            /**
             * @default join
             * @enum {string}
             */
            type: "join";
        };
        /** @description A paid payment of a reopened settlement. */
        KeptDeduction: {
            /**
             * Format: int64
             * @description Its place among the table's settlements, from 1.
             */
            settlement: number;
            /** Format: int64 */
            payment: number;
            /** Format: int64 */
            from: number;
            /** Format: int64 */
            to: number;
            /** Format: int64 */
            chips: number;
            /** Format: int64 */
            ore_per_chip?: number | null;
        };
        /** @description What a settlement covers of one game. */
        KeptGame: {
            /**
             * Format: int64
             * @description In an export, its place among the file's games, from 1. 0 stands for games that are deleted.
             */
            number: number;
            /** Format: date */
            played_on: string;
            reason: components["schemas"]["SettledFor"];
            /**
             * Format: int64
             * @description The deals that it had.
             */
            deals: number;
            unfinished: boolean;
            /** @description They add up to 0. */
            parts: components["schemas"]["KeptPart"][];
        };
        KeptPart: {
            /** Format: int64 */
            person: number;
            /** Format: int64 */
            net: number;
            /** Format: int64 */
            share: number;
        };
        KeptPayment: {
            /** Format: int64 */
            from: number;
            /** Format: int64 */
            to: number;
            /** Format: int64 */
            chips: number;
            paid: boolean;
            /**
             * Format: date-time
             * @description Of two copies, the later tick counts.
             */
            ticked_at?: string | null;
        };
        KeptPerson: {
            name: string;
            /**
             * Format: int64
             * @description Who pays for them.
             */
            household?: number | null;
        };
        /** @description The facts of a recorded settlement. People go by their places in `people`, from 0. */
        KeptSettlement: {
            /** Format: date-time */
            recorded_at: string;
            /** @description It covers nothing any more, but what was ticked as paid is still deducted. */
            reopened: boolean;
            /** Format: int64 */
            ore_per_chip?: number | null;
            leftover: components["schemas"]["Leftover"];
            stars: components["schemas"]["KeptStars"];
            people: components["schemas"]["KeptPerson"][];
            /** @description Oldest first. */
            games: components["schemas"]["KeptGame"][];
            deducted: components["schemas"]["KeptDeduction"][];
            payments: components["schemas"]["KeptPayment"][];
        };
        /** @description The chips on the stars of the games that are settled for the first time. */
        KeptStars: {
            /**
             * Format: int64
             * @description Shared out at the end.
             */
            left: number;
            /**
             * Format: int64
             * @description Paid for equally.
             */
            opening: number;
            /**
             * Format: int64
             * @description Carried from a settled game, and paid back by those who got them there.
             */
            returned: number;
        };
        /** @description A table's two keys. */
        Keys: {
            /** @description Reads and writes. */
            play: string;
            /** @description Only reads. */
            watch: string;
        };
        /**
         * @description Which game is played.
         * @enum {string}
         */
        Kind: "komet" | "svarteper" | "points";
        /** @description What a client needs to offer a kind of game. Its texts follow `Accept-Language`. */
        KindDescription: {
            /** @description The `kind` of a game. Later releases may add more. */
            kind: string;
            name: string;
            /** @description The game in a few words. */
            about: string;
            /** @description What a score counts, as a heading. */
            score_label: string;
            /** @description Its games are in a settlement. */
            has_chips: boolean;
            /** @description A rule comes after the one that it depends on. */
            house_rules: components["schemas"]["HouseRule"][];
            /** @description The types of event to send `deal` before when no deal is open, unless they have `amends`. */
            opens_deal: string[];
            /** @description The types of event that always end the open deal, unless they have `amends`. */
            ends_deal: string[];
        };
        /** @description Every kind of game that this server referees. */
        KindList: {
            kinds: components["schemas"]["KindDescription"][];
        };
        /** @description One player's games of one kind. */
        KindRecord: {
            kind: components["schemas"]["Kind"];
            /** @description Left out for games that have none. */
            title?: string | null;
            /** @description As in a `PointsRecord`. */
            label?: string | null;
            /**
             * Format: int64
             * @description The finished games that they played in.
             */
            finished: number;
            /** Format: int64 */
            wins: number;
            /**
             * Format: int32
             * @description `wins` of `finished`, in whole per cent. Null until a game is finished.
             */
            win_rate: number | null;
            /** @description Every game, unfinished ones too, by `played_on` and then by number. */
            games: components["schemas"]["GameResult"][];
            /** @description Those that they have finished the most games with come first. Guests are left out. */
            rivals: components["schemas"]["Rival"][];
        };
        /** @description A player's Komet. A game counts once it has a finished deal. */
        KometRecord: {
            player: string;
            /**
             * Format: int64
             * @description Those who are equal share a place: 1, 1, 3.
             */
            rank: number;
            /** Format: int64 */
            games: number;
            /**
             * Format: int64
             * @description Finished games won, alone or shared.
             */
            wins: number;
            /** Format: int64 */
            deals: number;
            /** Format: int64 */
            deals_won: number;
            /**
             * Format: int64
             * @description Chips above or below the starting chips, in all.
             */
            net_chips: number;
            /**
             * Format: int64
             * @description As a settlement counts them: without an open deal, and with a share of what was left on the star.
             */
            with_star: number;
            /** Format: int64 */
            caught_with_comet: number;
        };
        /** @description Komet's part of a game. */
        KometState: {
            /** @description The chips on each star card now. In a finished game they are unclaimed. */
            stakes: {
                [key: string]: number;
            };
            /** @description Between deals: the chips on each star card once the dealer has paid. */
            stakes_after_dealing: {
                [key: string]: number;
            } | null;
            /**
             * Format: int64
             * @description What it costs to deal the open deal, else the next.
             */
            dealer_pays: number;
            /** @description Who took which stake in the open deal. */
            stakes_taken: {
                [key: string]: string;
            };
            /** @description The star cards whose stakes can still be claimed in the open deal, else in the next. */
            claimable: string[];
            /** @description While a deal is followed card by card, exactly one of `due` and `leader` is set. */
            due: string | null;
            leader: string | null;
            /** @description Between deals: who will lead first. */
            first_leader: string | null;
            comet_played: boolean;
            /** @description The cards known to be played in the open deal, in order. */
            on_table: string[];
            /** @description Who played each of them, where that is known. Left out if there are none. */
            played_by?: {
                [key: string]: string;
            };
            /** @description The most that each player can hold in the open deal, else in the next. */
            hands_at_most: {
                [key: string]: number;
            } | null;
            /** @description In `settling`: who went out. */
            out: string | null;
        };
        /** @description A pair on the table. */
        LaidPair: {
            player: string;
            /** @description Two cards, a picture's name twice, or nothing. */
            cards: string[];
        };
        /**
         * @description Who gets what a game left on the star.
         * @enum {string}
         */
        Leftover: "split" | "winner";
        /** @description A game by its default house rules, with a worked deal. Its texts follow `Accept-Language`. */
        Lesson: {
            /** @description The `kind` of a game. Later releases may add more. */
            kind: string;
            title: string;
            /** @description The game in a few sentences. */
            summary: string;
            sections: components["schemas"]["LessonSection"][];
        };
        /** @description How the games are played. */
        LessonList: {
            /** @description One for each kind of game. */
            lessons: components["schemas"]["Lesson"][];
        };
        /** @description Cards that belong together, such as a hand or a pair. */
        LessonRow: {
            /** @description Whose or what they are. */
            label: string;
            /** @description Codes such as `10D`. */
            cards: string[];
        };
        /** @description One topic of a lesson. */
        LessonSection: {
            heading: string;
            steps: components["schemas"]["LessonStep"][];
        };
        /** @description A paragraph, and the cards to draw under it. */
        LessonStep: {
            text: string;
            /** @description May be empty. */
            rows: components["schemas"]["LessonRow"][];
        };
        /** @description What someone at the table typed or said. */
        Line: {
            /** @description A sentence in Swedish, Norwegian or English, a short form, or a command as `kort` takes it. */
            text: string;
            forms?: components["schemas"]["Forms"] | null;
        };
        /** @description A link, and its QR code. */
        Link: {
            /** @description `http://HOST:PORT/#key=KEY`, and `&game=ID` after it for one game. */
            url: string;
            /** @description The code's rows, with `1` for dark and `0` for light. Draw a light margin around it. */
            qr: string[];
        };
        /** @description The links that open a table on a phone. */
        Links: {
            /** @description False when the address works only on the server's own machine: start it with `--lan`. */
            reachable: boolean;
            play: components["schemas"]["Link"] | null;
            watch: components["schemas"]["Link"];
        };
        /** @description One event of the live stream. */
        LiveMessage: components["schemas"]["GameMessage"] | components["schemas"]["GameDeletedMessage"];
        /** @description A page of a game's log, oldest first. */
        Log: {
            events: components["schemas"]["LogEntry"][];
            /**
             * Format: int64
             * @description The `after` of the next page. Null at the end.
             */
            next: number | null;
        };
        /** @description One entry of the log. */
        LogEntry: {
            /**
             * Format: int64
             * @description Counts from 1.
             */
            seq: number;
            /** Format: date-time */
            at: string;
            /** @description As resolved: what was left out is filled in. */
            event: components["schemas"]["Event"];
            undone: boolean;
        };
        /** @description One event or one batch, as resolved. */
        LoggedRequest: {
            /** Format: date-time */
            at: string;
            events: components["schemas"]["Event"][];
        };
        /** @description Svarteper: closes the open deal, or replaces the loser of a finished one. */
        LoserEvent: {
            player: string;
            /**
             * Format: int32
             * @description The number of the finished deal to amend.
             */
            amends?: number | null;
            /** @description The table's word against the referee's records. */
            overrule?: boolean;
            /**
             * @default loser
             * @enum {string}
             */
            type: "loser";
        };
        /** @description Svarteper: a pair on the table was laid by `player`, and not by the one it was credited to. */
        MovePairEvent: {
            player: string;
            /** @description One of its cards, or its picture's name. Left out: the latest pair with no name, else the latest. */
            card?: string | null;
            /** @description Whom it was credited to. Left out: anyone. */
            from?: string | null;
            /**
             * @default move_pair
             * @enum {string}
             */
            type: "move_pair";
        };
        /** @description How the referee tells names apart. */
        NameKeys: {
            /** @description One for each name. Equal keys mean the same player. A later release may give others, so keep none. */
            keys: string[];
        };
        /** @description Names to compare. */
        NameList: {
            names: string[];
        };
        /** @description A game to start. */
        NewGame: {
            kind: components["schemas"]["Kind"];
            /** @description Clockwise, and the first deals first. A name has 1 to 40 characters, once trimmed. */
            players: string[];
            rules?: components["schemas"]["Rules"] | null;
            /** @description Send your own day, such as `2026-07-12`. Left out: the day in UTC. */
            played_on?: string | null;
            /** @description One line of text. */
            note?: string | null;
            /** @description False leaves it out of the table's standings and settlements. */
            counts?: boolean | null;
            /**
             * Format: date-time
             * @description For a client that has had the game by itself: the `created_at` that its own files give it. The game
             *     is then not counted twice if such a file is brought in, before or after. From 1970 on.
             */
            started_at?: string | null;
            /** @description For "Same again": the id of the game that this one follows. That game's links then open this one too. */
            again_from?: string | null;
        };
        /** @description All of a table's households, in the place of those that it has. */
        NewHouseholds: {
            /** @description The first of each pays and is paid for the rest. Nobody can be in two. */
            households: string[][];
        };
        /** @description A screen that has begun to wait for a table. */
        NewScreen: {
            /** @description Six digits, to show. */
            code: string;
            /** @description The bearer token to ask with. Never show it. */
            secret: string;
            /**
             * Format: int64
             * @description The seconds until the code runs out.
             */
            expires_in: number;
        };
        /** @description A sentence to show above the payments. */
        Notice: {
            /**
             * @description `unfinished`; why a settled game is in it again: `amended`, `played_on`, `left_out`, `deleted`,
             *     `counts_again` or `star`; `already_paid`; `elsewhere`, for a change outside the chosen games; or
             *     `bare_value`, for kronor that may be meant as öre.
             */
            code: string;
            text: string;
        };
        /** @description Whether two cards pair under a game's rules. */
        PairCheck: {
            pair: boolean;
            /** @description The answer as a sentence, with the reason when it is no. */
            text: string;
        };
        /** @description Svarteper: a player lays down a pair. */
        PairEvent: {
            player: string;
            /** @description Two cards. With a picture deck: the picture's name twice, or nothing. */
            cards?: string[] | null;
            /**
             * @default pair
             * @enum {string}
             */
            type: "pair";
        };
        /**
         * @description What makes two cards a pair.
         * @enum {string}
         */
        Pairing: "rank_and_colour" | "rank";
        /** @description One movement of chips. */
        Payment: {
            reason: components["schemas"]["PaymentReason"];
            /** @description Null: the star. */
            from: string | null;
            /** @description Null: the star. */
            to: string | null;
            /** Format: int64 */
            chips: number;
            /** @description With `stake`: the star card. */
            card?: string | null;
            /**
             * Format: int64
             * @description With `cards_left`: how many.
             */
            cards?: number | null;
            /** @description True when the payer held the comet. */
            doubled: boolean;
            /** @description Such as "Cia pays Bo 4 × 2 = 8, with the comet." */
            text: string;
        };
        /**
         * @description Why chips moved.
         * @enum {string}
         */
        PaymentReason: "dealing" | "stake" | "cards_left" | "transfer";
        /**
         * @description Where a game is. In `settling` the cards have ended the deal, and the referee waits to hear who
         *     was left with the comet or with Svarteper.
         * @enum {string}
         */
        Phase: "between_deals" | "playing" | "settling" | "finished";
        /** @description Komet, card by card: a player plays a card. */
        PlayEvent: {
            player: string;
            /** @description Left out: the card that is due. */
            card?: string | null;
            /**
             * @default play
             * @enum {string}
             */
            type: "play";
        };
        /** @description Everyone who has sat at one of a table's games. */
        PlayerList: {
            /** @description Those of the newest game first, in seat order. */
            players: components["schemas"]["TablePlayer"][];
        };
        /** @description How one player has done. */
        PlayerRecord: {
            player: string;
            guest: boolean;
            /** @description A sentence on which games these are, or that there are none. */
            summary: string;
            /** @description One for each kind of game, and each title, that they have played a deal of. */
            kinds: components["schemas"]["KindRecord"][];
        };
        /**
         * Format: int64
         * @description One player's points in one deal.
         */
        PointCount: number;
        /** @description A game of points: closes the open deal, or replaces the points of a finished one. */
        PointsEvent: {
            /** @description For everyone who sits in the deal. */
            points: {
                [key: string]: components["schemas"]["PointCount"];
            };
            /**
             * Format: int32
             * @description The number of the finished deal to amend.
             */
            amends?: number | null;
            /**
             * @default points
             * @enum {string}
             */
            type: "points";
        };
        /** @description A player's games of points with one title. A game counts once it has a finished deal. */
        PointsRecord: {
            /** @description As the newest of those games spells it. Null for the games that have none. */
            title: string | null;
            /**
             * @description Only where the highest score has won some games of this title and the lowest others. They are
             *     then added up apart, and this is the heading, such as "Plump, lowest wins".
             */
            label?: string | null;
            player: string;
            /**
             * Format: int64
             * @description Within the title. Those who are equal share a place: 1, 1, 3.
             */
            rank: number;
            /** Format: int64 */
            games: number;
            /**
             * Format: int64
             * @description Finished games won, alone or shared.
             */
            wins: number;
            /** Format: int64 */
            deals: number;
            /**
             * Format: int64
             * @description In all.
             */
            points: number;
        };
        /** @description A game of points' part of a game. */
        PointsState: {
            /**
             * Format: int64
             * @description The rule `ends_at`, unless the game has been extended after it was reached.
             */
            ends_at: number | null;
            /** @description Such as "The lowest score wins. The game ends at 100." */
            goal: string;
            /** @description The scores are meant to fall from `starts_at`, so a deal's points are mostly below 0. */
            counts_down: boolean;
            /**
             * Format: int64
             * @description What a bonus of one point adds to a score: 1, or -1 where the lowest wins.
             */
            bonus: number;
        };
        /** @description Why a request was not carried out (RFC 9457). */
        Problem: {
            /** @description Always `about:blank`: tell problems apart by `code`. */
            type: string;
            /** @description The name of the HTTP status. */
            title: string;
            /** Format: int32 */
            status: number;
            /**
             * @description Stable. Outside the game: `bad_request`, `unauthorized`, `watch_only`, `game_only`, `foreign_origin`, `not_found`,
             *     `method_not_allowed`, `request_timeout`, `key_reused`, `would_join`, `nothing_to_settle`, `stale`, `too_large`,
             *     `too_many_requests`, `referee_failed`, `internal_error`, `storage_failed`. From the referee,
             *     with status 422: `bad_setup`,
             *     `unknown_player`, `unknown_card`, `wrong_game`, `wrong_phase`, `card_on_table`,
             *     `not_your_lead`, `must_follow`, `card_needed`, `not_a_stop`, `not_a_pair`, `not_your_draw`,
             *     `not_enough_cards`, `impossible_count`, `impossible_comet`, `impossible_stake`,
             *     `nothing_to_undo`, `nothing_to_redo`, `unknown_deal`, `result_needed`. For a line of text or a
             *     spreadsheet, also 422: `not_understood`, `ambiguous`.
             */
            code: string;
            /** @description A sentence for the table, in the language of `Accept-Language`: the cause and the way on. */
            detail: string;
            /** @description In a batch: the event that failed, from 0. */
            index?: number | null;
            /** @description With `bad_request`: the field, parameter or header at fault. */
            field?: string | null;
            /** @description The player that the refusal is about. */
            player?: string | null;
            /** @description The card that the refusal is about: with `must_follow` and `not_a_stop`, the one due. */
            card?: string | null;
            /** @description True when the same event with `"overrule": true` would be accepted. */
            can_overrule?: boolean;
            /** @description With refused counts: `reassign` events, any one of which would make them right. */
            suggestions?: components["schemas"]["Event"][];
            /** @description For a line of text or a spreadsheet: the word where the reading stopped. */
            word?: string | null;
            /**
             * Format: int64
             * @description In a spreadsheet: the row at fault, from 1.
             */
            row?: number | null;
            /**
             * Format: int64
             * @description In a spreadsheet: the column at fault, from 1.
             */
            column?: number | null;
            /** @description With `not_understood`: a line that would work now. */
            example?: string | null;
            /** @description With `ambiguous`: what the line could mean, up to 12. */
            readings?: components["schemas"]["Reading"][];
            /**
             * Format: int64
             * @description With `stale`: where the game is now.
             */
            seq?: number | null;
            /** @description With `unauthorized`, for the play key of a table in the bin: the table's id. */
            binned_table?: string | null;
        };
        /** @description One of the things that a line could mean. */
        Reading: {
            events: components["schemas"]["Event"][];
            /** @description A line that means only this. */
            line: string;
            /** @description The same in words, if the referee would accept it. */
            text: string | null;
        };
        /**
         * @description Komet: a card on the table was played by `player`, and not by the one it was credited to. Its
         *     stake goes with it, and a stop card and the lead after it go together.
         */
        ReassignEvent: {
            card: string;
            player: string;
            /**
             * @default reassign
             * @enum {string}
             */
            type: "reassign";
        };
        /** @description How a finished game went, as amended and mended. */
        Recap: {
            /**
             * @description The deals after which `lines` are read. 0 is the start, and the last is the final result.
             *     A game of more than 30 deals has 30 of them here, evenly spread.
             */
            deals: number[];
            /** @description One for each player, in the order of the standings. */
            lines: components["schemas"]["RecapLine"][];
            /**
             * Format: int64
             * @description How often one player was alone in the lead after another had been. It counts every deal.
             */
            lead_changes: number;
            /** @description That in a sentence, such as "The lead changed hands 3 times." Left out if it never did. */
            text?: string | null;
            /**
             * @description At most two, the most remarkable first. There is none for a feat that two players share, or in a
             *     game of fewer than three deals.
             */
            highlights: components["schemas"]["Highlight"][];
        };
        /** @description One player's way through a game. */
        RecapLine: {
            player: string;
            /** @description One for each of the recap's `deals`. A latecomer has the starting score until then. */
            scores: number[];
            /** @description Those of the recap's `deals` after which this player was one of the `leaders`. */
            led: number[];
        };
        /** @description A settlement that the table has agreed on. Its games are in no later one. */
        RecordedSettlement: components["schemas"]["Settlement"] & {
            /** @description Counts the table's settlements from 1. */
            id: string;
            /** Format: date-time */
            recorded_at: string;
        };
        /** @description Sets the hand sizes of the deal that is being played. */
        RecountEvent: {
            hands: {
                [key: string]: components["schemas"]["CardCount"];
            };
            /**
             * @default recount
             * @enum {string}
             */
            type: "recount";
        };
        /** @description Brings back what the latest `undo` took, if nothing else has been entered since. */
        RedoEvent: {
            /**
             * @default redo
             * @enum {string}
             */
            type: "redo";
        };
        /**
         * @description How the dealer pays onto the star. With `add` each card gets its stake. With `top_up` each is only
         *     brought up to its stake, and nothing is taken off.
         * @enum {string}
         */
        Refill: "add" | "top_up";
        /** @description A player's new name, in all of the table's games. */
        Rename: {
            from: string;
            to: string;
            /**
             * @description Consent to make the two one player, if `to` is another of the table's: also within a game,
             *     unless they sat in the same deal or are both seated. Without it, that is 409 `would_join`.
             */
            join?: boolean;
        };
        /** @description A rename that was carried out. */
        Renamed: {
            from: string;
            to: string;
            /**
             * Format: int64
             * @description How many games changed.
             */
            games: number;
            /** @description If two players became one: the id to take that back by. */
            join?: string | null;
        };
        /**
         * @description Komet, card by card: what was entered as `card` was `really` another. The rest of its sequence
         *     changes with it, and stakes and stops are worked out again.
         */
        ReplaceEvent: {
            card: string;
            really: string;
            /**
             * @default replace
             * @enum {string}
             */
            type: "replace";
        };
        /** @description A game's start and a page of its requests: all that it takes to keep a copy of the game. */
        RequestPage: {
            /** Format: int64 */
            number: number;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description When it started on a client that had it before the server did. Copies of the game are known by this.
             */
            started_at?: string | null;
            /** Format: date */
            played_on: string;
            note: string | null;
            counts: boolean;
            kind: components["schemas"]["Kind"];
            /** @description As the game started. */
            players: string[];
            /** @description As the game started, with defaults filled in. */
            rules: components["schemas"]["RulesInForce"];
            /**
             * @description Every name that the game has seen, in the order in which they came. A rename changes one in
             *     its place, in earlier requests too, and leaves `seq` as it was. One that joins two of them adds
             *     a `join` to the log instead.
             */
            names: string[];
            /**
             * Format: int64
             * @description The entries in the whole log.
             */
            seq: number;
            /** @description Oldest first, undos too. Each is whole, so a page can hold more entries than were asked for. */
            requests: components["schemas"]["LoggedRequest"][];
            /**
             * Format: int64
             * @description The `after` of the next page. Null at the end.
             */
            next: number | null;
        };
        /** @description Changes who dealt a finished deal, or who sat in it. No deal may be open. */
        RestateEvent: {
            /** Format: int32 */
            deal: number;
            /** @description Left out: the same, if they still sit in it, else the one who was due then. */
            dealer?: string | null;
            /** @description Clockwise. Other players than before need a `result`. Who is seated now stays the same. */
            players?: string[] | null;
            result?: components["schemas"]["DealResult"];
            dealers?: components["schemas"]["Dealers"] | null;
            /**
             * @description With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
             *     imported file true. The log has `false` wherever that decides a dealer.
             */
            make_up_turns?: boolean | null;
            /**
             * @default restate
             * @enum {string}
             */
            type: "restate";
        };
        /** @description The finished games in which a player's place was better than another's, the same, or worse. */
        Rival: {
            player: string;
            /** Format: int64 */
            ahead: number;
            /** Format: int64 */
            level: number;
            /** Format: int64 */
            behind: number;
        };
        /**
         * @description What a row of the sheet records.
         * @enum {string}
         */
        RowType: "deal" | "open_deal" | "transfer" | "seating" | "adjustment";
        /** @description Rules of a game of points to put right. One that is left out stays as it is. */
        RuleChange: {
            /** @description Empty or null takes it away. */
            title?: string | null;
            wins?: components["schemas"]["Wins"] | null;
            /**
             * Format: int32
             * @description Null takes it away.
             */
            ends_at?: number | null;
        };
        /** @description House rules. One that is left out has its default; one that the game or variant lacks is refused. */
        Rules: {
            /**
             * Format: int32
             * @description The game's length, with any extensions. Default: 2 in Komet, and otherwise no set length.
             */
            laps?: number | null;
            /**
             * Format: int32
             * @description Komet. Default: 100.
             */
            starting_chips?: number | null;
            /** @description Komet: what the dealer pays onto each star card. Default: AD 5, KD 4, QD 3, JD 2, 10D 1. */
            stakes?: {
                [key: string]: components["schemas"]["Stake"];
            } | null;
            /** @description Komet: anyone may play the comet after a stop, and not only the leader. Default: false. */
            comet_after_stop?: boolean | null;
            variant?: components["schemas"]["Variant"] | null;
            /** @description Svarteper: the card taken out. Default: JC in `norwegian`, QC in `old_maid`. */
            removed?: string | null;
            pairing?: components["schemas"]["Pairing"] | null;
            /**
             * Format: int32
             * @description Svarteper with `pictures`. Default: 15.
             */
            picture_pairs?: number | null;
            first_offer?: components["schemas"]["FirstOffer"] | null;
            after_out?: components["schemas"]["AfterOut"] | null;
            /** @description Svarteper: whether the referee follows the draws, and so the hand sizes. Default: true. */
            track_draws?: boolean | null;
            refill?: components["schemas"]["Refill"] | null;
            /** @description Komet: no stake can be taken once the comet has fallen. Default: true. */
            comet_closes_stakes?: boolean | null;
            /** @description Komet: the chips on each star card before deal 1, as left by the game before. Default: none. */
            opening_star?: {
                [key: string]: components["schemas"]["Stake"];
            } | null;
            draw_from?: components["schemas"]["DrawFrom"] | null;
            /** @description A game of points: what the table calls it, such as `Plump`. Standings go by it. */
            title?: string | null;
            wins?: components["schemas"]["Wins"] | null;
            /**
             * Format: int32
             * @description A game of points: it is over when someone has reached or passed this score, which is not
             *     the one that it starts at. Default: none, but 0 with a `starts_at`.
             */
            ends_at?: number | null;
            /**
             * Format: int32
             * @description A game of points: everyone's score before the first deal. Points are added to it, so those
             *     that count down are below 0.
             */
            starts_at?: number | null;
            /**
             * Format: int32
             * @description A game of points: its length in deals, before any `extend`.
             */
            deals?: number | null;
        };
        /** @description The house rules of a game, with defaults filled in. */
        RulesInForce: {
            /**
             * Format: int32
             * @description The game's length, with any extensions. Default: 2 in Komet, and otherwise no set length.
             */
            laps?: number | null;
            /**
             * Format: int32
             * @description Komet. Default: 100.
             */
            starting_chips?: number | null;
            /** @description Komet: what the dealer pays onto each star card. Default: AD 5, KD 4, QD 3, JD 2, 10D 1. */
            stakes?: {
                [key: string]: components["schemas"]["Stake"];
            } | null;
            /** @description Komet: anyone may play the comet after a stop, and not only the leader. Default: false. */
            comet_after_stop?: boolean | null;
            variant?: components["schemas"]["Variant"] | null;
            /** @description Svarteper: the card taken out. Default: JC in `norwegian`, QC in `old_maid`. */
            removed?: string | null;
            pairing?: components["schemas"]["Pairing"] | null;
            /**
             * Format: int32
             * @description Svarteper with `pictures`. Default: 15.
             */
            picture_pairs?: number | null;
            first_offer?: components["schemas"]["FirstOffer"] | null;
            after_out?: components["schemas"]["AfterOut"] | null;
            /** @description Svarteper: whether the referee follows the draws, and so the hand sizes. Default: true. */
            track_draws?: boolean | null;
            refill?: components["schemas"]["Refill"] | null;
            /** @description Komet: no stake can be taken once the comet has fallen. Default: true. */
            comet_closes_stakes?: boolean | null;
            /** @description Komet: the chips on each star card before deal 1, as left by the game before. Default: none. */
            opening_star?: {
                [key: string]: components["schemas"]["Stake"];
            } | null;
            draw_from?: components["schemas"]["DrawFrom"] | null;
            /** @description A game of points: what the table calls it, such as `Plump`. Standings go by it. */
            title?: string | null;
            wins?: components["schemas"]["Wins"] | null;
            /**
             * Format: int32
             * @description A game of points: it is over when someone has reached or passed this score, which is not
             *     the one that it starts at. Default: none, but 0 with a `starts_at`.
             */
            ends_at?: number | null;
            /**
             * Format: int32
             * @description A game of points: everyone's score before the first deal. Points are added to it, so those
             *     that count down are below 0.
             */
            starts_at?: number | null;
            /**
             * Format: int32
             * @description A game of points: its length in deals, before any `extend`.
             */
            deals?: number | null;
        };
        /** @description The games that are being played, and which to show. */
        RunningGames: {
            /** @description Newest first. */
            games: components["schemas"]["GameSummary"][];
            /**
             * Format: int64
             * @description Always null: they are on one page.
             */
            next: number | null;
            latest: components["schemas"]["GameSummary"] | null;
            own: components["schemas"]["GameSummary"] | null;
            /** @description Several games are on, or other people have played side by side with `latest`. */
            several: boolean;
            /**
             * @description Those that ended in the last 12 hours, and whose players have not gone on to another: the
             *     newest 12, newest first.
             */
            finished: components["schemas"]["GameSummary"][];
        };
        /** @description An `Update`, with what a line was understood as. */
        Said: {
            game: components["schemas"]["Game"];
            calls: components["schemas"]["Call"][];
            /** @description True when the `Idempotency-Key` was known: the line had landed before, and there are no calls or events. */
            replayed?: boolean;
            /** @description True for a dry run: nothing was recorded, and the game is as it would have been. */
            dry_run?: boolean;
            /** @description With a `deal` first, if one had to be opened. Empty for a question, which has the call `answer`. */
            events: components["schemas"]["Event"][];
            /**
             * @description The same in words, such as "Cia took the ace of diamonds". It tells all but that a deal was opened.
             *     For a question, the answer.
             */
            text: string;
        };
        /** @description What a screen has been given. Both fields are null while it waits. */
        Screen: {
            /** @description The table's id. */
            table: string | null;
            watch_key: string | null;
        };
        /** @description The code that a screen shows. */
        ScreenCode: {
            /** @description Six digits. Spaces are ignored. */
            code: string;
        };
        /** @description The new clockwise order, between deals. Players may come and go. */
        SeatingEvent: {
            players: string[];
            dealer?: string | null;
            /**
             * @description A game of points: the scores that latecomers start with. One who is left out starts level
             *     with whoever is last, or in an imported file as everyone did.
             */
            starts?: {
                [key: string]: number;
            } | null;
            /**
             * @default seating
             * @enum {string}
             */
            type: "seating";
        };
        /**
         * @description Why a game is in a settlement. For all but `new`, only a difference is.
         * @enum {string}
         */
        SettledFor: "new" | "amended" | "played_on" | "left_out" | "deleted" | "counts_again" | "star";
        /** @description Who should pay whom, for some games of Komet. */
        Settlement: {
            /**
             * @description The numbers of the games that are in it, lowest first. Of one that was settled before, only the
             *     difference is.
             */
            games: number[];
            /**
             * Format: int64
             * @description Their stars at the end, less their opening stars. Negative if more was won than put on.
             */
            leftover: number;
            /** @description Most chips first. */
            players: components["schemas"]["Balance"][];
            /** @description As few as can be, for up to 12 people or households who are not even. */
            payments: components["schemas"]["Debt"][];
            /** @description What was ticked as paid in a settlement that was then reopened. It is deducted. */
            already_paid: components["schemas"]["EarlierPayment"][];
            /** @description In kronor, with a point and two decimals. Left out if a chip has no value. */
            chip_value?: string | null;
            /** @description A sentence on which games these are, or that there are none. */
            summary: string;
            /** @description What to read before paying. */
            notices: components["schemas"]["Notice"][];
            /** @description Sentences on the leftover and the chip's value, and then the notices that belong to the figures. */
            remarks: string[];
            /** @description All of it as plain text, to send to the others. */
            text: string;
            /** @description Changes with the figures. Send it as `If-Match` to record just these. */
            tag: string;
        };
        /** @description A page of a table's recorded settlements, newest first. */
        SettlementList: {
            settlements: components["schemas"]["RecordedSettlement"][];
            /**
             * Format: int64
             * @description The `after` of the next page. Null at the end.
             */
            next: number | null;
        };
        /** @description The score sheet, with why each chip moved. */
        Sheet: {
            game: string;
            kind: components["schemas"]["Kind"];
            /** Format: int64 */
            seq: number;
            /** @description Everyone on the sheet, in the order in which they first sat down. */
            players: string[];
            /**
             * Format: int64
             * @description What each player starts with.
             */
            starting_score: number;
            /** @description Oldest first. An open deal comes last, so the last row always agrees with the standings. */
            rows: components["schemas"]["SheetRow"][];
            standings: components["schemas"]["Standing"][];
            /** @description Komet: the chips on each star card now. */
            stakes?: {
                [key: string]: number;
            } | null;
            /** @description Oldest first. Left out if there are none. */
            struck?: components["schemas"]["StruckDeal"][];
        };
        /** @description A deal, a transfer, a bonus or penalty, or a change of seats, as amended and mended. */
        SheetRow: {
            type: components["schemas"]["RowType"];
            /** @description The row in a sentence, such as "Bo went out." */
            text: string;
            /**
             * Format: int64
             * @description The deal's number, from 1.
             */
            deal?: number | null;
            dealer?: string | null;
            /** @description The deal's players or the new seating, clockwise. Empty for any other row. */
            players: string[];
            /** @description Komet: who went out. */
            winner?: string | null;
            /** @description Komet: what the others held. */
            cards_left?: {
                [key: string]: number;
            } | null;
            comet_holder?: string | null;
            /** @description Komet: who took which stake. */
            stakes_taken?: {
                [key: string]: string;
            } | null;
            /** @description Svarteper: who was left with the odd card. */
            loser?: string | null;
            /** @description A game of points: what each got. */
            points?: {
                [key: string]: number;
            } | null;
            amended: boolean;
            overruled: boolean;
            /** @description It was forgotten, and put in afterwards. */
            inserted?: boolean;
            /** @description Its dealer or players were put right afterwards. */
            restated?: boolean;
            /** @description Komet: every movement of chips. */
            payments: components["schemas"]["Payment"][];
            /**
             * @description What the row did to the score of each player in it. A new seating has the latecomers who did
             *     not start as everyone did.
             */
            changes: {
                [key: string]: number;
            };
            /** @description Every score after the row. */
            scores: {
                [key: string]: number;
            };
            /** @description Komet: the chips on each star card after the row. */
            stakes?: {
                [key: string]: number;
            } | null;
        };
        /**
         * Format: int32
         * @description Chips on one star card.
         */
        Stake: number;
        /** @description A player's place. */
        Standing: {
            player: string;
            /**
             * Format: int64
             * @description Equal scores share a place: 1, 1, 3.
             */
            rank: number;
            /**
             * Format: int64
             * @description Chips in Komet, losses in Svarteper, and otherwise points.
             */
            score: number;
            seated: boolean;
        };
        /** @description The standings at one moment. */
        StandingList: {
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Komet: the chips on each star card at the same moment. */
            stakes?: {
                [key: string]: number;
            } | null;
        };
        /** @description Komet, card by card: the table says that the sequence has ended. */
        StopEvent: {
            /** @description End the sequence although a card is due. */
            overrule?: boolean;
            /**
             * @default stop
             * @enum {string}
             */
            type: "stop";
        };
        /** @description Crosses out a finished deal. No deal may be open. */
        StrikeEvent: {
            /** Format: int32 */
            deal: number;
            dealers?: components["schemas"]["Dealers"] | null;
            /**
             * @description With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
             *     imported file true. The log has `false` wherever that decides a dealer.
             */
            make_up_turns?: boolean | null;
            /**
             * @default strike
             * @enum {string}
             */
            type: "strike";
        };
        /** @description A deal that was crossed out. It counts for nothing. */
        StruckDeal: {
            /**
             * Format: int64
             * @description The number of the deal that comes after it, or will.
             */
            before: number;
            dealer: string;
            /** @description Its whole result, as a sentence. */
            text: string;
            /** @description What it gives each of its players when it counts, as a row's `changes`. */
            changes: {
                [key: string]: number;
            };
            /** @description Send it to put the deal back. It takes `dealers`, as any `insert` does. */
            put_back: components["schemas"]["Event"];
        };
        /** @description All that a table's figures need, for Kortbord's page to keep. */
        Summaries: {
            parts: components["schemas"]["SummaryPart"][];
        };
        SummaryPart: {
            /** @description Changes with the data. */
            tag: string;
            /** @description Left out for a tag in `have`. Its shape may change with any release. */
            data?: string | null;
        };
        /** @description A player's Svarteper. A game counts once it has a finished deal. */
        SvarteperRecord: {
            player: string;
            /**
             * Format: int64
             * @description Those who are equal share a place: 1, 1, 3.
             */
            rank: number;
            /** Format: int64 */
            games: number;
            /**
             * Format: int64
             * @description Finished games won, alone or shared.
             */
            wins: number;
            /** Format: int64 */
            deals: number;
            /** Format: int64 */
            left_with_svarteper: number;
        };
        /** @description Svarteper's part of a game. */
        SvarteperState: {
            /**
             * Format: int64
             * @description In the open deal, else in a whole deck.
             */
            pairs_left: number;
            /** @description Null where no draw is due. */
            drawer: string | null;
            offerer: string | null;
            other_draw: components["schemas"]["Draw"] | null;
            /** @description The cards that may turn out to be the odd one. Empty with a picture deck. */
            odd_cards: string[];
            /** @description The cards, or the pictures' names, laid down in the open deal, two by two. */
            on_table: string[];
            /** @description The same pairs, and those with no name, each with who laid it. Left out if there are none. */
            pairs?: components["schemas"]["LaidPair"][];
        };
        /** @description The table that a key opens. */
        Table: {
            id: string;
            name: string | null;
            access: components["schemas"]["Access"];
            /** @description For a game's key: the game that it opens, with those that are started from it. */
            game?: string | null;
            /** @description For the table's play key: the key to share with those who only watch. */
            watch_key?: string | null;
        };
        /** @description A table's name, when it is made or renamed. */
        TableName: {
            /** @description Left out or empty: the table has no name. No control characters. */
            name?: string | null;
        };
        /** @description One person, however their name has been spelled. */
        TablePlayer: {
            /** @description As in their newest game. */
            player: string;
            guest: boolean;
            /**
             * Format: int64
             * @description Unfinished ones too, and those that are left out of the standings.
             */
            games: number;
            /** Format: date */
            last_played_on: string;
        };
        /** @description A table with its keys. This is the only time that the play key is shown. */
        TableWithKeys: {
            id: string;
            name: string | null;
            keys: components["schemas"]["Keys"];
        };
        /** @description Komet: closes the open deal, or replaces the outcome of a finished one. */
        TallyEvent: {
            winner: string;
            /** @description The cards left of everyone but the winner. */
            cards_left: {
                [key: string]: components["schemas"]["CardCount"];
            };
            /** @description Left out: the comet was played. */
            comet_holder?: string | null;
            /**
             * @description Who took each stake, by star card. With `amends` or `overrule` it replaces all takers,
             *     and leaving it out keeps them.
             */
            stakes?: {
                [key: string]: string;
            } | null;
            /**
             * Format: int32
             * @description The number of the finished deal to amend.
             */
            amends?: number | null;
            /** @description The table's word against the referee's records. */
            overrule?: boolean;
            /**
             * @default tally
             * @enum {string}
             */
            type: "tally";
        };
        /** @description Whether a payment has been made. */
        Tick: {
            paid: boolean;
        };
        /** @description Komet: moves chips from one player to another. Either may have left the table. */
        TransferEvent: {
            from: string;
            to: string;
            /** Format: int32 */
            chips: number;
            /** @description No control characters. */
            reason?: string | null;
            /**
             * @default transfer
             * @enum {string}
             */
            type: "transfer";
        };
        /** @description Takes back the latest request that stands: one event, or a whole batch. */
        UndoEvent: {
            /**
             * @default undo
             * @enum {string}
             */
            type: "undo";
        };
        /** @description A request that can be taken back, or brought back. */
        Undoable: {
            /**
             * Format: int64
             * @description How many events it holds.
             */
            count: number;
            /** @description The last of them, as resolved. */
            event: components["schemas"]["Event"];
            /** @description A short phrase for it, such as "Cia takes the stake on the ace of diamonds". */
            text: string;
        };
        /**
         * @description Takes back the `join` with the same names, whatever has been entered since. It is not
         *     undone: `undo` passes over it.
         */
        UnjoinEvent: {
            from: string;
            to: string;
            /**
             * @default unjoin
             * @enum {string}
             */
            type: "unjoin";
        };
        /** @description A game after a change, and what the referee calls. The live stream's `game` events hold the same. */
        Update: {
            game: components["schemas"]["Game"];
            calls: components["schemas"]["Call"][];
            /** @description True when the `Idempotency-Key` was known: the request had landed before, and there are no calls. */
            replayed?: boolean;
            /** @description True for a dry run: nothing was recorded, and the game is as it would have been. */
            dry_run?: boolean;
        };
        /**
         * @description The deck of a Svarteper game.
         * @enum {string}
         */
        Variant: "norwegian" | "joker" | "old_maid" | "pictures";
        /** @description A misdeal: all is as before the open deal, and the same player deals again. */
        VoidEvent: {
            /**
             * @default void
             * @enum {string}
             */
            type: "void";
        };
        /**
         * @description Which score wins a game of points.
         * @enum {string}
         */
        Wins: "highest" | "lowest";
        /**
         * @description Komet: takes back the `claim` or the `play` of a card, or with `9D` the `comet_played`. The
         *     deal's other entries stay, and if it has none it is no longer open. Those who came after it in
         *     a sequence played a card lower.
         */
        WithdrawEvent: {
            card: string;
            /**
             * @default withdraw
             * @enum {string}
             */
            type: "withdraw";
        };
    };
    responses: {
        /** @description `bad_request`: a wrong shape, or a number out of range. `field` names it. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Bad Request",
                 *       "status": 400,
                 *       "code": "bad_request",
                 *       "detail": "limit must be from 1 to 1000.",
                 *       "field": "limit"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthorized`: no key, or not one that opens this. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unauthorized",
                 *       "status": 401,
                 *       "code": "unauthorized",
                 *       "detail": "No table has that key, or none was sent. Ask someone at the table for its link."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `watch_only`: a watch key cannot write. `game_only`: a game's key reaches nothing of the whole table. */
        WatchOnly: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "code": "watch_only",
                 *       "detail": "This key can only watch. Ask someone at the table for the play link."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `foreign_origin`: a page on another origin, or at a name that the server does not know as its own, needs the operator's key, `--allow-origin` or `--public-url`. */
        ForeignOrigin: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "code": "foreign_origin",
                 *       "detail": "A page at https://example.org may not make tables here. Open Kortbord’s own page. Or whoever runs the server can name that address with --allow-origin, or with --public-url if it is the server’s own."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not_found`: no such id, or it belongs to another table. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Not Found",
                 *       "status": 404,
                 *       "code": "not_found",
                 *       "detail": "There is no such thing here, or it belongs to another table. Check the address and the key."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `request_timeout`: the body stalled. */
        RequestTimeout: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Request Timeout",
                 *       "status": 408,
                 *       "code": "request_timeout",
                 *       "detail": "The request stopped arriving, and nothing was recorded. Send it again."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `key_reused`: the `Idempotency-Key` came with another request before. */
        KeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Conflict",
                 *       "status": 409,
                 *       "code": "key_reused",
                 *       "detail": "That Idempotency-Key was used for another request. Use a new key for each new request."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `would_join`: the two would become one player. Send `"join": true` to do so. */
        WouldJoin: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Conflict",
                 *       "status": 409,
                 *       "code": "would_join",
                 *       "detail": "Cia is another player at this table. This makes Sia and Cia one player in every game. It needs a yes, and can be taken back for 30 days."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `nothing_to_settle`: nothing is owed for these games. Or `key_reused`. */
        NothingToSettle: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Conflict",
                 *       "status": 409,
                 *       "code": "nothing_to_settle",
                 *       "detail": "Nothing to settle: every game is settled."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `stale`: the game or the settlement has moved on from the tag in `If-Match`. */
        Stale: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Precondition Failed",
                 *       "status": 412,
                 *       "code": "stale",
                 *       "detail": "The game has moved on (latest: Anna dealt), so this was not recorded. Enter it again if it is still missing.",
                 *       "seq": 1
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too_large`: the request, the game or the table is over a limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Payload Too Large",
                 *       "status": 413,
                 *       "code": "too_large",
                 *       "detail": "A request may be at most 1 MiB. Send less at a time."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description The referee refuses: `code` says why, and nothing has changed. */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unprocessable Entity",
                 *       "status": 422,
                 *       "code": "not_your_lead",
                 *       "detail": "Bo leads now. Enter that lead, or give the last card to its right player.",
                 *       "player": "Bo"
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too_many_requests`: try again after `Retry-After` seconds. */
        TooManyRequests: {
            headers: {
                /** @description The seconds to wait. */
                "Retry-After": number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Too Many Requests",
                 *       "status": 429,
                 *       "code": "too_many_requests",
                 *       "detail": "Too many new tables from this address. Try again in 12 seconds."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description A fault in Kortbord. With `referee_failed`, nothing has changed. With `internal_error`, an entry may have been recorded. */
        InternalError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Internal Server Error",
                 *       "status": 500,
                 *       "code": "referee_failed",
                 *       "detail": "The referee could not handle that, and nothing was recorded. The fault is Kortbord’s. Try entering it another way, and tell whoever runs the server."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `storage_failed`: the disk is full or failing. Retry with the same `Idempotency-Key`. */
        StorageFailed: {
            headers: {
                /** @description The seconds to wait. */
                "Retry-After": number;
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Service Unavailable",
                 *       "status": 503,
                 *       "code": "storage_failed",
                 *       "detail": "The server cannot save just now; its disk may be full. Earlier entries are safe. Once it has room, check whether this one is there before you enter it again."
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /**
         * @description The table's id.
         * @example 5f1c0a9e7b3d42c6e810
         */
        Table: string;
        /**
         * @description The game's id.
         * @example c47be2190d6a5f38b7a1
         */
        Game: string;
        /**
         * @description The settlement's id.
         * @example 1
         */
        Settlement: string;
        /**
         * @description The payment's place in the settlement, from 0.
         * @example 0
         */
        Payment: number;
        /**
         * @description The join's id, as the rename or the bin gives it.
         * @example 1769887800000
         */
        Join: string;
        /** @description The `tag` of the settlement that the table saw, in quotes. The request is refused if the figures have changed. */
        IfTag: string;
        /**
         * @description The screen's code.
         * @example 402917
         */
        ScreenCode: string;
        /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
        Language: string;
        /** @description Makes the request safe to send again: the same key and request is recorded only once. */
        IdempotencyKey: string;
        /** @description A random secret, with which the same request gives the same keys. One of under 32 characters is ignored. */
        KeySecret: string;
        /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
        IfMatch: string;
        /** @description The `ETag` of the reply that you have. */
        IfNoneMatch: string;
        /** @description The `id` of the last event that you got. Anything else is ignored. */
        LastEventId: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Access = components['schemas']['Access'];
export type AddedGames = components['schemas']['AddedGames'];
export type AdjustEvent = components['schemas']['AdjustEvent'];
export type AfterOut = components['schemas']['AfterOut'];
export type AllTime = components['schemas']['AllTime'];
export type Balance = components['schemas']['Balance'];
export type Batch = components['schemas']['Batch'];
export type Bin = components['schemas']['Bin'];
export type BinnedGame = components['schemas']['BinnedGame'];
export type BinnedJoin = components['schemas']['BinnedJoin'];
export type Call = components['schemas']['Call'];
export type CardCount = components['schemas']['CardCount'];
export type ChangeRulesEvent = components['schemas']['ChangeRulesEvent'];
export type ClaimEvent = components['schemas']['ClaimEvent'];
export type CometHeldEvent = components['schemas']['CometHeldEvent'];
export type CometPlayedEvent = components['schemas']['CometPlayedEvent'];
export type DealEvent = components['schemas']['DealEvent'];
export type DealResult = components['schemas']['DealResult'];
export type Dealers = components['schemas']['Dealers'];
export type Debt = components['schemas']['Debt'];
export type Draw = components['schemas']['Draw'];
export type DrawEvent = components['schemas']['DrawEvent'];
export type DrawFrom = components['schemas']['DrawFrom'];
export type EarlierPayment = components['schemas']['EarlierPayment'];
export type Event = components['schemas']['Event'];
export type Export = components['schemas']['Export'];
export type ExportedGame = components['schemas']['ExportedGame'];
export type ExportedRequest = components['schemas']['ExportedRequest'];
export type ExtendEvent = components['schemas']['ExtendEvent'];
export type FinishEvent = components['schemas']['FinishEvent'];
export type FirstOffer = components['schemas']['FirstOffer'];
export type Forms = components['schemas']['Forms'];
export type Game = components['schemas']['Game'];
export type GameChange = components['schemas']['GameChange'];
export type GameDeleted = components['schemas']['GameDeleted'];
export type GameDeletedMessage = components['schemas']['GameDeletedMessage'];
export type GameList = components['schemas']['GameList'];
export type GameMessage = components['schemas']['GameMessage'];
export type GameResult = components['schemas']['GameResult'];
export type GameSummary = components['schemas']['GameSummary'];
export type GuestChange = components['schemas']['GuestChange'];
export type GuestList = components['schemas']['GuestList'];
export type Health = components['schemas']['Health'];
export type Highlight = components['schemas']['Highlight'];
export type HouseRule = components['schemas']['HouseRule'];
export type HouseholdList = components['schemas']['HouseholdList'];
export type InsertEvent = components['schemas']['InsertEvent'];
export type JoinEvent = components['schemas']['JoinEvent'];
export type KeptDeduction = components['schemas']['KeptDeduction'];
export type KeptGame = components['schemas']['KeptGame'];
export type KeptPart = components['schemas']['KeptPart'];
export type KeptPayment = components['schemas']['KeptPayment'];
export type KeptPerson = components['schemas']['KeptPerson'];
export type KeptSettlement = components['schemas']['KeptSettlement'];
export type KeptStars = components['schemas']['KeptStars'];
export type Keys = components['schemas']['Keys'];
export type Kind = components['schemas']['Kind'];
export type KindDescription = components['schemas']['KindDescription'];
export type KindList = components['schemas']['KindList'];
export type KindRecord = components['schemas']['KindRecord'];
export type KometRecord = components['schemas']['KometRecord'];
export type KometState = components['schemas']['KometState'];
export type LaidPair = components['schemas']['LaidPair'];
export type Leftover = components['schemas']['Leftover'];
export type Lesson = components['schemas']['Lesson'];
export type LessonList = components['schemas']['LessonList'];
export type LessonRow = components['schemas']['LessonRow'];
export type LessonSection = components['schemas']['LessonSection'];
export type LessonStep = components['schemas']['LessonStep'];
export type Line = components['schemas']['Line'];
export type Link = components['schemas']['Link'];
export type Links = components['schemas']['Links'];
export type LiveMessage = components['schemas']['LiveMessage'];
export type Log = components['schemas']['Log'];
export type LogEntry = components['schemas']['LogEntry'];
export type LoggedRequest = components['schemas']['LoggedRequest'];
export type LoserEvent = components['schemas']['LoserEvent'];
export type MovePairEvent = components['schemas']['MovePairEvent'];
export type NameKeys = components['schemas']['NameKeys'];
export type NameList = components['schemas']['NameList'];
export type NewGame = components['schemas']['NewGame'];
export type NewHouseholds = components['schemas']['NewHouseholds'];
export type NewScreen = components['schemas']['NewScreen'];
export type Notice = components['schemas']['Notice'];
export type PairCheck = components['schemas']['PairCheck'];
export type PairEvent = components['schemas']['PairEvent'];
export type Pairing = components['schemas']['Pairing'];
export type Payment = components['schemas']['Payment'];
export type PaymentReason = components['schemas']['PaymentReason'];
export type Phase = components['schemas']['Phase'];
export type PlayEvent = components['schemas']['PlayEvent'];
export type PlayerList = components['schemas']['PlayerList'];
export type PlayerRecord = components['schemas']['PlayerRecord'];
export type PointCount = components['schemas']['PointCount'];
export type PointsEvent = components['schemas']['PointsEvent'];
export type PointsRecord = components['schemas']['PointsRecord'];
export type PointsState = components['schemas']['PointsState'];
export type Problem = components['schemas']['Problem'];
export type Reading = components['schemas']['Reading'];
export type ReassignEvent = components['schemas']['ReassignEvent'];
export type Recap = components['schemas']['Recap'];
export type RecapLine = components['schemas']['RecapLine'];
export type RecordedSettlement = components['schemas']['RecordedSettlement'];
export type RecountEvent = components['schemas']['RecountEvent'];
export type RedoEvent = components['schemas']['RedoEvent'];
export type Refill = components['schemas']['Refill'];
export type Rename = components['schemas']['Rename'];
export type Renamed = components['schemas']['Renamed'];
export type ReplaceEvent = components['schemas']['ReplaceEvent'];
export type RequestPage = components['schemas']['RequestPage'];
export type RestateEvent = components['schemas']['RestateEvent'];
export type Rival = components['schemas']['Rival'];
export type RowType = components['schemas']['RowType'];
export type RuleChange = components['schemas']['RuleChange'];
export type Rules = components['schemas']['Rules'];
export type RulesInForce = components['schemas']['RulesInForce'];
export type RunningGames = components['schemas']['RunningGames'];
export type Said = components['schemas']['Said'];
export type Screen = components['schemas']['Screen'];
export type ScreenCode = components['schemas']['ScreenCode'];
export type SeatingEvent = components['schemas']['SeatingEvent'];
export type SettledFor = components['schemas']['SettledFor'];
export type Settlement = components['schemas']['Settlement'];
export type SettlementList = components['schemas']['SettlementList'];
export type Sheet = components['schemas']['Sheet'];
export type SheetRow = components['schemas']['SheetRow'];
export type Stake = components['schemas']['Stake'];
export type Standing = components['schemas']['Standing'];
export type StandingList = components['schemas']['StandingList'];
export type StopEvent = components['schemas']['StopEvent'];
export type StrikeEvent = components['schemas']['StrikeEvent'];
export type StruckDeal = components['schemas']['StruckDeal'];
export type Summaries = components['schemas']['Summaries'];
export type SummaryPart = components['schemas']['SummaryPart'];
export type SvarteperRecord = components['schemas']['SvarteperRecord'];
export type SvarteperState = components['schemas']['SvarteperState'];
export type Table = components['schemas']['Table'];
export type TableName = components['schemas']['TableName'];
export type TablePlayer = components['schemas']['TablePlayer'];
export type TableWithKeys = components['schemas']['TableWithKeys'];
export type TallyEvent = components['schemas']['TallyEvent'];
export type Tick = components['schemas']['Tick'];
export type TransferEvent = components['schemas']['TransferEvent'];
export type UndoEvent = components['schemas']['UndoEvent'];
export type Undoable = components['schemas']['Undoable'];
export type UnjoinEvent = components['schemas']['UnjoinEvent'];
export type Update = components['schemas']['Update'];
export type Variant = components['schemas']['Variant'];
export type VoidEvent = components['schemas']['VoidEvent'];
export type Wins = components['schemas']['Wins'];
export type WithdrawEvent = components['schemas']['WithdrawEvent'];
export type ResponseBadRequest = components['responses']['BadRequest'];
export type ResponseUnauthorized = components['responses']['Unauthorized'];
export type ResponseWatchOnly = components['responses']['WatchOnly'];
export type ResponseForeignOrigin = components['responses']['ForeignOrigin'];
export type ResponseNotFound = components['responses']['NotFound'];
export type ResponseRequestTimeout = components['responses']['RequestTimeout'];
export type ResponseKeyReused = components['responses']['KeyReused'];
export type ResponseWouldJoin = components['responses']['WouldJoin'];
export type ResponseNothingToSettle = components['responses']['NothingToSettle'];
export type ResponseStale = components['responses']['Stale'];
export type ResponseTooLarge = components['responses']['TooLarge'];
export type ResponseRefused = components['responses']['Refused'];
export type ResponseTooManyRequests = components['responses']['TooManyRequests'];
export type ResponseInternalError = components['responses']['InternalError'];
export type ResponseStorageFailed = components['responses']['StorageFailed'];
export type ParameterTable = components['parameters']['Table'];
export type ParameterGame = components['parameters']['Game'];
export type ParameterSettlement = components['parameters']['Settlement'];
export type ParameterPayment = components['parameters']['Payment'];
export type ParameterJoin = components['parameters']['Join'];
export type ParameterIfTag = components['parameters']['IfTag'];
export type ParameterScreenCode = components['parameters']['ScreenCode'];
export type ParameterLanguage = components['parameters']['Language'];
export type ParameterIdempotencyKey = components['parameters']['IdempotencyKey'];
export type ParameterKeySecret = components['parameters']['KeySecret'];
export type ParameterIfMatch = components['parameters']['IfMatch'];
export type ParameterIfNoneMatch = components['parameters']['IfNoneMatch'];
export type ParameterLastEventId = components['parameters']['LastEventId'];
export type $defs = Record<string, never>;
export interface operations {
    get_health: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All is well. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok",
                     *       "version": "0.1.0",
                     *       "id": "9a0b7c31d5e8f2046c1d"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_game: {
        parameters: {
            query?: never;
            header?: {
                /** @description The `ETag` of the reply that you have. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "c47be2190d6a5f38b7a1",
                     *       "table": "5f1c0a9e7b3d42c6e810",
                     *       "number": 1,
                     *       "created_at": "2026-01-31T19:30:00Z",
                     *       "played_on": "2026-01-31",
                     *       "note": null,
                     *       "counts": true,
                     *       "kind": "komet",
                     *       "rules": {
                     *         "laps": 2,
                     *         "starting_chips": 100,
                     *         "stakes": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "comet_after_stop": false,
                     *         "refill": "add",
                     *         "comet_closes_stakes": true,
                     *         "opening_star": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         }
                     *       },
                     *       "starting_laps": 2,
                     *       "seq": 3,
                     *       "phase": "between_deals",
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "deals_done": 1,
                     *       "laps_done": 0,
                     *       "deals_total": 6,
                     *       "dealer": "Bo",
                     *       "hands": null,
                     *       "standings": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 111,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "score": 97,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "score": 82,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "winners": [],
                     *       "leaders": [
                     *         "Bo"
                     *       ],
                     *       "prompt": "Deal 2 of 6: Bo deals.",
                     *       "undo": {
                     *         "count": 2,
                     *         "event": {
                     *           "type": "tally",
                     *           "winner": "Bo",
                     *           "cards_left": {
                     *             "Anna": 3,
                     *             "Cia": 4
                     *           },
                     *           "comet_holder": "Cia",
                     *           "stakes": {
                     *             "AD": "Cia"
                     *           }
                     *         },
                     *         "text": "Bo went out, and 1 more"
                     *       },
                     *       "redo": null,
                     *       "ended_by_itself": false,
                     *       "komet": {
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "stakes_after_dealing": {
                     *           "AD": 5,
                     *           "KD": 8,
                     *           "QD": 6,
                     *           "JD": 4,
                     *           "10D": 2
                     *         },
                     *         "dealer_pays": 15,
                     *         "stakes_taken": {},
                     *         "claimable": [
                     *           "AD",
                     *           "KD",
                     *           "QD",
                     *           "JD",
                     *           "10D"
                     *         ],
                     *         "due": null,
                     *         "leader": null,
                     *         "first_leader": "Cia",
                     *         "comet_played": false,
                     *         "on_table": [],
                     *         "hands_at_most": {
                     *           "Anna": 17,
                     *           "Bo": 17,
                     *           "Cia": 18
                     *         },
                     *         "out": null
                     *       },
                     *       "last_deal": {
                     *         "type": "deal",
                     *         "text": "Bo went out.",
                     *         "deal": 1,
                     *         "dealer": "Anna",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "winner": "Bo",
                     *         "cards_left": {
                     *           "Anna": 3,
                     *           "Cia": 4
                     *         },
                     *         "comet_holder": "Cia",
                     *         "stakes_taken": {
                     *           "AD": "Cia"
                     *         },
                     *         "amended": false,
                     *         "overruled": false,
                     *         "payments": [
                     *           {
                     *             "reason": "dealing",
                     *             "from": "Anna",
                     *             "to": null,
                     *             "chips": 15,
                     *             "doubled": false,
                     *             "text": "Anna deals and pays 15 onto the star."
                     *           },
                     *           {
                     *             "reason": "stake",
                     *             "from": null,
                     *             "to": "Cia",
                     *             "chips": 5,
                     *             "card": "AD",
                     *             "doubled": false,
                     *             "text": "Cia takes 5 chips on the ace of diamonds."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Anna",
                     *             "to": "Bo",
                     *             "chips": 3,
                     *             "cards": 3,
                     *             "doubled": false,
                     *             "text": "Anna pays Bo 3, for 3 cards left."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Cia",
                     *             "to": "Bo",
                     *             "chips": 8,
                     *             "cards": 4,
                     *             "doubled": true,
                     *             "text": "Cia pays Bo 4 × 2 = 8, with the comet."
                     *           }
                     *         ],
                     *         "changes": {
                     *           "Anna": -18,
                     *           "Bo": 11,
                     *           "Cia": -3
                     *         },
                     *         "scores": {
                     *           "Anna": 82,
                     *           "Bo": 111,
                     *           "Cia": 97
                     *         },
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description It is still as in the reply with the tag in `If-None-Match`. */
            304: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    delete_game: {
        parameters: {
            query?: {
                /** @description Deletes it for good, whether or not it lies in the bin. Ask the user first. */
                forever?: boolean;
            };
            header?: {
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    change_game: {
        parameters: {
            query?: never;
            header?: {
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "played_on": "2026-01-24",
                 *       "note": "Copied from paper"
                 *     }
                 */
                "application/json": components["schemas"]["GameChange"];
            };
        };
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "c47be2190d6a5f38b7a1",
                     *       "table": "5f1c0a9e7b3d42c6e810",
                     *       "number": 1,
                     *       "created_at": "2026-01-31T19:30:00Z",
                     *       "played_on": "2026-01-24",
                     *       "note": "Copied from paper",
                     *       "counts": true,
                     *       "kind": "komet",
                     *       "rules": {
                     *         "laps": 2,
                     *         "starting_chips": 100,
                     *         "stakes": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "comet_after_stop": false,
                     *         "refill": "add",
                     *         "comet_closes_stakes": true,
                     *         "opening_star": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         }
                     *       },
                     *       "starting_laps": 2,
                     *       "seq": 3,
                     *       "phase": "between_deals",
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "deals_done": 1,
                     *       "laps_done": 0,
                     *       "deals_total": 6,
                     *       "dealer": "Bo",
                     *       "hands": null,
                     *       "standings": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 111,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "score": 97,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "score": 82,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "winners": [],
                     *       "leaders": [
                     *         "Bo"
                     *       ],
                     *       "prompt": "Deal 2 of 6: Bo deals.",
                     *       "undo": {
                     *         "count": 2,
                     *         "event": {
                     *           "type": "tally",
                     *           "winner": "Bo",
                     *           "cards_left": {
                     *             "Anna": 3,
                     *             "Cia": 4
                     *           },
                     *           "comet_holder": "Cia",
                     *           "stakes": {
                     *             "AD": "Cia"
                     *           }
                     *         },
                     *         "text": "Bo went out, and 1 more"
                     *       },
                     *       "redo": null,
                     *       "ended_by_itself": false,
                     *       "komet": {
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "stakes_after_dealing": {
                     *           "AD": 5,
                     *           "KD": 8,
                     *           "QD": 6,
                     *           "JD": 4,
                     *           "10D": 2
                     *         },
                     *         "dealer_pays": 15,
                     *         "stakes_taken": {},
                     *         "claimable": [
                     *           "AD",
                     *           "KD",
                     *           "QD",
                     *           "JD",
                     *           "10D"
                     *         ],
                     *         "due": null,
                     *         "leader": null,
                     *         "first_leader": "Cia",
                     *         "comet_played": false,
                     *         "on_table": [],
                     *         "hands_at_most": {
                     *           "Anna": 17,
                     *           "Bo": 17,
                     *           "Cia": 18
                     *         },
                     *         "out": null
                     *       },
                     *       "last_deal": {
                     *         "type": "deal",
                     *         "text": "Bo went out.",
                     *         "deal": 1,
                     *         "dealer": "Anna",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "winner": "Bo",
                     *         "cards_left": {
                     *           "Anna": 3,
                     *           "Cia": 4
                     *         },
                     *         "comet_holder": "Cia",
                     *         "stakes_taken": {
                     *           "AD": "Cia"
                     *         },
                     *         "amended": false,
                     *         "overruled": false,
                     *         "payments": [
                     *           {
                     *             "reason": "dealing",
                     *             "from": "Anna",
                     *             "to": null,
                     *             "chips": 15,
                     *             "doubled": false,
                     *             "text": "Anna deals and pays 15 onto the star."
                     *           },
                     *           {
                     *             "reason": "stake",
                     *             "from": null,
                     *             "to": "Cia",
                     *             "chips": 5,
                     *             "card": "AD",
                     *             "doubled": false,
                     *             "text": "Cia takes 5 chips on the ace of diamonds."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Anna",
                     *             "to": "Bo",
                     *             "chips": 3,
                     *             "cards": 3,
                     *             "doubled": false,
                     *             "text": "Anna pays Bo 3, for 3 cards left."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Cia",
                     *             "to": "Bo",
                     *             "chips": 8,
                     *             "cards": 4,
                     *             "doubled": true,
                     *             "text": "Cia pays Bo 4 × 2 = 8, with the comet."
                     *           }
                     *         ],
                     *         "changes": {
                     *           "Anna": -18,
                     *           "Bo": 11,
                     *           "Cia": -3
                     *         },
                     *         "scores": {
                     *           "Anna": 82,
                     *           "Bo": 111,
                     *           "Cia": 97
                     *         },
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_log: {
        parameters: {
            query?: {
                /** @description How many to give. Default: 100. */
                limit?: number;
                /** @description The last reply's `next`. */
                after?: number;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of the log, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "events": [
                     *         {
                     *           "seq": 1,
                     *           "at": "2026-01-31T19:30:00Z",
                     *           "event": {
                     *             "type": "deal",
                     *             "dealer": "Anna",
                     *             "hands": {
                     *               "Anna": 17,
                     *               "Bo": 18,
                     *               "Cia": 17
                     *             }
                     *           },
                     *           "undone": false
                     *         },
                     *         {
                     *           "seq": 2,
                     *           "at": "2026-01-31T19:30:00Z",
                     *           "event": {
                     *             "type": "claim",
                     *             "player": "Cia",
                     *             "card": "AD"
                     *           },
                     *           "undone": false
                     *         },
                     *         {
                     *           "seq": 3,
                     *           "at": "2026-01-31T19:30:00Z",
                     *           "event": {
                     *             "type": "tally",
                     *             "winner": "Bo",
                     *             "cards_left": {
                     *               "Anna": 3,
                     *               "Cia": 4
                     *             },
                     *             "comet_holder": "Cia",
                     *             "stakes": {
                     *               "AD": "Cia"
                     *             }
                     *           },
                     *           "undone": false
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["Log"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    record_event: {
        parameters: {
            query?: {
                /** @description Reply as if the request were recorded, and record nothing. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Makes the request safe to send again: the same key and request is recorded only once. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "deal"
                 *     }
                 */
                "application/json": components["schemas"]["Event"];
            };
        };
        responses: {
            /** @description The game after it, and the referee's calls. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "c47be2190d6a5f38b7a1",
                     *         "table": "5f1c0a9e7b3d42c6e810",
                     *         "number": 1,
                     *         "created_at": "2026-01-31T19:30:00Z",
                     *         "played_on": "2026-01-31",
                     *         "note": null,
                     *         "counts": true,
                     *         "kind": "komet",
                     *         "rules": {
                     *           "laps": 2,
                     *           "starting_chips": 100,
                     *           "stakes": {
                     *             "AD": 5,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "comet_after_stop": false,
                     *           "refill": "add",
                     *           "comet_closes_stakes": true,
                     *           "opening_star": {
                     *             "AD": 0,
                     *             "KD": 0,
                     *             "QD": 0,
                     *             "JD": 0,
                     *             "10D": 0
                     *           }
                     *         },
                     *         "starting_laps": 2,
                     *         "seq": 1,
                     *         "phase": "playing",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "deals_done": 0,
                     *         "laps_done": 0,
                     *         "deals_total": 6,
                     *         "dealer": "Anna",
                     *         "hands": {
                     *           "Anna": 17,
                     *           "Bo": 18,
                     *           "Cia": 17
                     *         },
                     *         "standings": [
                     *           {
                     *             "player": "Bo",
                     *             "rank": 1,
                     *             "score": 100,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Cia",
                     *             "rank": 1,
                     *             "score": 100,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Anna",
                     *             "rank": 3,
                     *             "score": 85,
                     *             "seated": true
                     *           }
                     *         ],
                     *         "winners": [],
                     *         "leaders": [],
                     *         "prompt": "Bo leads.",
                     *         "undo": {
                     *           "count": 1,
                     *           "event": {
                     *             "type": "deal",
                     *             "dealer": "Anna",
                     *             "hands": {
                     *               "Anna": 17,
                     *               "Bo": 18,
                     *               "Cia": 17
                     *             }
                     *           },
                     *           "text": "Anna dealt"
                     *         },
                     *         "redo": null,
                     *         "ended_by_itself": false,
                     *         "komet": {
                     *           "stakes": {
                     *             "AD": 5,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "stakes_after_dealing": null,
                     *           "dealer_pays": 15,
                     *           "stakes_taken": {},
                     *           "claimable": [
                     *             "AD",
                     *             "KD",
                     *             "QD",
                     *             "JD",
                     *             "10D"
                     *           ],
                     *           "due": null,
                     *           "leader": "Bo",
                     *           "first_leader": null,
                     *           "comet_played": false,
                     *           "on_table": [],
                     *           "hands_at_most": {
                     *             "Anna": 17,
                     *             "Bo": 18,
                     *             "Cia": 17
                     *           },
                     *           "out": null
                     *         },
                     *         "last_deal": null
                     *       },
                     *       "calls": [
                     *         {
                     *           "code": "dealt",
                     *           "text": "Deal 1: Anna deals and pays 15.",
                     *           "player": "Anna",
                     *           "chips": 15,
                     *           "deal": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Update"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    record_batch: {
        parameters: {
            query?: {
                /** @description Reply as if the request were recorded, and record nothing. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Makes the request safe to send again: the same key and request is recorded only once. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "events": [
                 *         {
                 *           "type": "claim",
                 *           "player": "Cia",
                 *           "card": "AD"
                 *         },
                 *         {
                 *           "type": "tally",
                 *           "winner": "Bo",
                 *           "cards_left": {
                 *             "Anna": 3,
                 *             "Cia": 4
                 *           },
                 *           "comet_holder": "Cia"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Batch"];
            };
        };
        responses: {
            /** @description The game after them, and the referee's calls. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "c47be2190d6a5f38b7a1",
                     *         "table": "5f1c0a9e7b3d42c6e810",
                     *         "number": 1,
                     *         "created_at": "2026-01-31T19:30:00Z",
                     *         "played_on": "2026-01-31",
                     *         "note": null,
                     *         "counts": true,
                     *         "kind": "komet",
                     *         "rules": {
                     *           "laps": 2,
                     *           "starting_chips": 100,
                     *           "stakes": {
                     *             "AD": 5,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "comet_after_stop": false,
                     *           "refill": "add",
                     *           "comet_closes_stakes": true,
                     *           "opening_star": {
                     *             "AD": 0,
                     *             "KD": 0,
                     *             "QD": 0,
                     *             "JD": 0,
                     *             "10D": 0
                     *           }
                     *         },
                     *         "starting_laps": 2,
                     *         "seq": 3,
                     *         "phase": "between_deals",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "deals_done": 1,
                     *         "laps_done": 0,
                     *         "deals_total": 6,
                     *         "dealer": "Bo",
                     *         "hands": null,
                     *         "standings": [
                     *           {
                     *             "player": "Bo",
                     *             "rank": 1,
                     *             "score": 111,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Cia",
                     *             "rank": 2,
                     *             "score": 97,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Anna",
                     *             "rank": 3,
                     *             "score": 82,
                     *             "seated": true
                     *           }
                     *         ],
                     *         "winners": [],
                     *         "leaders": [
                     *           "Bo"
                     *         ],
                     *         "prompt": "Deal 2 of 6: Bo deals.",
                     *         "undo": {
                     *           "count": 2,
                     *           "event": {
                     *             "type": "tally",
                     *             "winner": "Bo",
                     *             "cards_left": {
                     *               "Anna": 3,
                     *               "Cia": 4
                     *             },
                     *             "comet_holder": "Cia",
                     *             "stakes": {
                     *               "AD": "Cia"
                     *             }
                     *           },
                     *           "text": "Bo went out, and 1 more"
                     *         },
                     *         "redo": null,
                     *         "ended_by_itself": false,
                     *         "komet": {
                     *           "stakes": {
                     *             "AD": 0,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "stakes_after_dealing": {
                     *             "AD": 5,
                     *             "KD": 8,
                     *             "QD": 6,
                     *             "JD": 4,
                     *             "10D": 2
                     *           },
                     *           "dealer_pays": 15,
                     *           "stakes_taken": {},
                     *           "claimable": [
                     *             "AD",
                     *             "KD",
                     *             "QD",
                     *             "JD",
                     *             "10D"
                     *           ],
                     *           "due": null,
                     *           "leader": null,
                     *           "first_leader": "Cia",
                     *           "comet_played": false,
                     *           "on_table": [],
                     *           "hands_at_most": {
                     *             "Anna": 17,
                     *             "Bo": 17,
                     *             "Cia": 18
                     *           },
                     *           "out": null
                     *         },
                     *         "last_deal": {
                     *           "type": "deal",
                     *           "text": "Bo went out.",
                     *           "deal": 1,
                     *           "dealer": "Anna",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "winner": "Bo",
                     *           "cards_left": {
                     *             "Anna": 3,
                     *             "Cia": 4
                     *           },
                     *           "comet_holder": "Cia",
                     *           "stakes_taken": {
                     *             "AD": "Cia"
                     *           },
                     *           "amended": false,
                     *           "overruled": false,
                     *           "payments": [
                     *             {
                     *               "reason": "dealing",
                     *               "from": "Anna",
                     *               "to": null,
                     *               "chips": 15,
                     *               "doubled": false,
                     *               "text": "Anna deals and pays 15 onto the star."
                     *             },
                     *             {
                     *               "reason": "stake",
                     *               "from": null,
                     *               "to": "Cia",
                     *               "chips": 5,
                     *               "card": "AD",
                     *               "doubled": false,
                     *               "text": "Cia takes 5 chips on the ace of diamonds."
                     *             },
                     *             {
                     *               "reason": "cards_left",
                     *               "from": "Anna",
                     *               "to": "Bo",
                     *               "chips": 3,
                     *               "cards": 3,
                     *               "doubled": false,
                     *               "text": "Anna pays Bo 3, for 3 cards left."
                     *             },
                     *             {
                     *               "reason": "cards_left",
                     *               "from": "Cia",
                     *               "to": "Bo",
                     *               "chips": 8,
                     *               "cards": 4,
                     *               "doubled": true,
                     *               "text": "Cia pays Bo 4 × 2 = 8, with the comet."
                     *             }
                     *           ],
                     *           "changes": {
                     *             "Anna": -18,
                     *             "Bo": 11,
                     *             "Cia": -3
                     *           },
                     *           "scores": {
                     *             "Anna": 82,
                     *             "Bo": 111,
                     *             "Cia": 97
                     *           },
                     *           "stakes": {
                     *             "AD": 0,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           }
                     *         }
                     *       },
                     *       "calls": [
                     *         {
                     *           "code": "stake_taken",
                     *           "text": "Cia takes 5 chips on the ace of diamonds.",
                     *           "player": "Cia",
                     *           "card": "AD",
                     *           "chips": 5
                     *         },
                     *         {
                     *           "code": "deal_over",
                     *           "text": "Deal 1 is over: Bo went out.",
                     *           "player": "Bo",
                     *           "deal": 1
                     *         },
                     *         {
                     *           "code": "payment",
                     *           "text": "Anna pays Bo 3, for 3 cards left.",
                     *           "from": "Anna",
                     *           "to": "Bo",
                     *           "chips": 3
                     *         },
                     *         {
                     *           "code": "payment",
                     *           "text": "Cia pays Bo 4 × 2 = 8, with the comet.",
                     *           "from": "Cia",
                     *           "to": "Bo",
                     *           "chips": 8
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Update"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    check_pair: {
        parameters: {
            query: {
                /**
                 * @description A card, or a picture's name.
                 * @example 7S
                 */
                first: string;
                /**
                 * @description The other one.
                 * @example 7H
                 */
                second: string;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "pair": false,
                     *       "text": "That is no pair: the 7 of spades and the 7 of hearts. A pair has the same rank, and is both red or both black."
                     *     }
                     */
                    "application/json": components["schemas"]["PairCheck"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_requests: {
        parameters: {
            query?: {
                /** @description How many to give. Default: 100. */
                limit?: number;
                /** @description The last reply's `next`. */
                after?: number;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of requests, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "number": 1,
                     *       "created_at": "2026-01-31T19:30:00Z",
                     *       "played_on": "2026-01-31",
                     *       "note": null,
                     *       "counts": true,
                     *       "kind": "komet",
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "rules": {
                     *         "laps": 2,
                     *         "starting_chips": 100,
                     *         "stakes": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "comet_after_stop": false,
                     *         "refill": "add",
                     *         "comet_closes_stakes": true,
                     *         "opening_star": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         }
                     *       },
                     *       "names": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "seq": 3,
                     *       "requests": [
                     *         {
                     *           "at": "2026-01-31T19:30:00Z",
                     *           "events": [
                     *             {
                     *               "type": "deal",
                     *               "dealer": "Anna",
                     *               "hands": {
                     *                 "Anna": 17,
                     *                 "Bo": 18,
                     *                 "Cia": 17
                     *               }
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "at": "2026-01-31T19:30:00Z",
                     *           "events": [
                     *             {
                     *               "type": "claim",
                     *               "player": "Cia",
                     *               "card": "AD"
                     *             },
                     *             {
                     *               "type": "tally",
                     *               "winner": "Bo",
                     *               "cards_left": {
                     *                 "Anna": 3,
                     *                 "Cia": 4
                     *               },
                     *               "comet_holder": "Cia",
                     *               "stakes": {
                     *                 "AD": "Cia"
                     *               }
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["RequestPage"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    restore_game: {
        parameters: {
            query?: never;
            header?: {
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "c47be2190d6a5f38b7a1",
                     *       "table": "5f1c0a9e7b3d42c6e810",
                     *       "number": 1,
                     *       "created_at": "2026-01-31T19:30:00Z",
                     *       "played_on": "2026-01-31",
                     *       "note": null,
                     *       "counts": true,
                     *       "kind": "komet",
                     *       "rules": {
                     *         "laps": 2,
                     *         "starting_chips": 100,
                     *         "stakes": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "comet_after_stop": false,
                     *         "refill": "add",
                     *         "comet_closes_stakes": true,
                     *         "opening_star": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         }
                     *       },
                     *       "starting_laps": 2,
                     *       "seq": 3,
                     *       "phase": "between_deals",
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "deals_done": 1,
                     *       "laps_done": 0,
                     *       "deals_total": 6,
                     *       "dealer": "Bo",
                     *       "hands": null,
                     *       "standings": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 111,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "score": 97,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "score": 82,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "winners": [],
                     *       "leaders": [
                     *         "Bo"
                     *       ],
                     *       "prompt": "Deal 2 of 6: Bo deals.",
                     *       "undo": {
                     *         "count": 2,
                     *         "event": {
                     *           "type": "tally",
                     *           "winner": "Bo",
                     *           "cards_left": {
                     *             "Anna": 3,
                     *             "Cia": 4
                     *           },
                     *           "comet_holder": "Cia",
                     *           "stakes": {
                     *             "AD": "Cia"
                     *           }
                     *         },
                     *         "text": "Bo went out, and 1 more"
                     *       },
                     *       "redo": null,
                     *       "ended_by_itself": false,
                     *       "komet": {
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "stakes_after_dealing": {
                     *           "AD": 5,
                     *           "KD": 8,
                     *           "QD": 6,
                     *           "JD": 4,
                     *           "10D": 2
                     *         },
                     *         "dealer_pays": 15,
                     *         "stakes_taken": {},
                     *         "claimable": [
                     *           "AD",
                     *           "KD",
                     *           "QD",
                     *           "JD",
                     *           "10D"
                     *         ],
                     *         "due": null,
                     *         "leader": null,
                     *         "first_leader": "Cia",
                     *         "comet_played": false,
                     *         "on_table": [],
                     *         "hands_at_most": {
                     *           "Anna": 17,
                     *           "Bo": 17,
                     *           "Cia": 18
                     *         },
                     *         "out": null
                     *       },
                     *       "last_deal": {
                     *         "type": "deal",
                     *         "text": "Bo went out.",
                     *         "deal": 1,
                     *         "dealer": "Anna",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "winner": "Bo",
                     *         "cards_left": {
                     *           "Anna": 3,
                     *           "Cia": 4
                     *         },
                     *         "comet_holder": "Cia",
                     *         "stakes_taken": {
                     *           "AD": "Cia"
                     *         },
                     *         "amended": false,
                     *         "overruled": false,
                     *         "payments": [
                     *           {
                     *             "reason": "dealing",
                     *             "from": "Anna",
                     *             "to": null,
                     *             "chips": 15,
                     *             "doubled": false,
                     *             "text": "Anna deals and pays 15 onto the star."
                     *           },
                     *           {
                     *             "reason": "stake",
                     *             "from": null,
                     *             "to": "Cia",
                     *             "chips": 5,
                     *             "card": "AD",
                     *             "doubled": false,
                     *             "text": "Cia takes 5 chips on the ace of diamonds."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Anna",
                     *             "to": "Bo",
                     *             "chips": 3,
                     *             "cards": 3,
                     *             "doubled": false,
                     *             "text": "Anna pays Bo 3, for 3 cards left."
                     *           },
                     *           {
                     *             "reason": "cards_left",
                     *             "from": "Cia",
                     *             "to": "Bo",
                     *             "chips": 8,
                     *             "cards": 4,
                     *             "doubled": true,
                     *             "text": "Cia pays Bo 4 × 2 = 8, with the comet."
                     *           }
                     *         ],
                     *         "changes": {
                     *           "Anna": -18,
                     *           "Bo": 11,
                     *           "Cia": -3
                     *         },
                     *         "scores": {
                     *           "Anna": 82,
                     *           "Bo": 111,
                     *           "Cia": 97
                     *         },
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    say: {
        parameters: {
            query?: {
                /** @description Reply as if the request were recorded, and record nothing. */
                dry_run?: boolean;
            };
            header?: {
                /** @description Makes the request safe to send again: the same key and request is recorded only once. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The game's `ETag`, to be refused if anything in it has changed. Or its `seq` in quotes, to be refused only after another entry. */
                "If-Match"?: components["parameters"]["IfMatch"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Cia took the ace"
                 *     }
                 */
                "application/json": components["schemas"]["Line"];
            };
        };
        responses: {
            /** @description The game after it, the referee's calls, and what was understood. */
            200: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "c47be2190d6a5f38b7a1",
                     *         "table": "5f1c0a9e7b3d42c6e810",
                     *         "number": 1,
                     *         "created_at": "2026-01-31T19:30:00Z",
                     *         "played_on": "2026-01-31",
                     *         "note": null,
                     *         "counts": true,
                     *         "kind": "komet",
                     *         "rules": {
                     *           "laps": 2,
                     *           "starting_chips": 100,
                     *           "stakes": {
                     *             "AD": 5,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "comet_after_stop": false,
                     *           "refill": "add",
                     *           "comet_closes_stakes": true,
                     *           "opening_star": {
                     *             "AD": 0,
                     *             "KD": 0,
                     *             "QD": 0,
                     *             "JD": 0,
                     *             "10D": 0
                     *           }
                     *         },
                     *         "starting_laps": 2,
                     *         "seq": 2,
                     *         "phase": "playing",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "deals_done": 0,
                     *         "laps_done": 0,
                     *         "deals_total": 6,
                     *         "dealer": "Anna",
                     *         "hands": null,
                     *         "standings": [
                     *           {
                     *             "player": "Cia",
                     *             "rank": 1,
                     *             "score": 105,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Bo",
                     *             "rank": 2,
                     *             "score": 100,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Anna",
                     *             "rank": 3,
                     *             "score": 85,
                     *             "seated": true
                     *           }
                     *         ],
                     *         "winners": [],
                     *         "leaders": [],
                     *         "prompt": "Claim each stake as it is taken, and count the cards when someone is out.",
                     *         "undo": {
                     *           "count": 2,
                     *           "event": {
                     *             "type": "claim",
                     *             "player": "Cia",
                     *             "card": "AD"
                     *           },
                     *           "text": "Cia took the ace"
                     *         },
                     *         "redo": null,
                     *         "ended_by_itself": false,
                     *         "komet": {
                     *           "stakes": {
                     *             "AD": 0,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "stakes_after_dealing": null,
                     *           "dealer_pays": 15,
                     *           "stakes_taken": {
                     *             "AD": "Cia"
                     *           },
                     *           "claimable": [
                     *             "KD",
                     *             "QD",
                     *             "JD",
                     *             "10D"
                     *           ],
                     *           "due": null,
                     *           "leader": null,
                     *           "first_leader": null,
                     *           "comet_played": false,
                     *           "on_table": [
                     *             "AD"
                     *           ],
                     *           "played_by": {
                     *             "AD": "Cia"
                     *           },
                     *           "hands_at_most": {
                     *             "Anna": 17,
                     *             "Bo": 18,
                     *             "Cia": 16
                     *           },
                     *           "out": null
                     *         },
                     *         "last_deal": null
                     *       },
                     *       "calls": [
                     *         {
                     *           "code": "dealt",
                     *           "text": "Deal 1: Anna deals and pays 15.",
                     *           "player": "Anna",
                     *           "chips": 15,
                     *           "deal": 1
                     *         },
                     *         {
                     *           "code": "stake_taken",
                     *           "text": "Cia takes 5 chips on the ace of diamonds.",
                     *           "player": "Cia",
                     *           "card": "AD",
                     *           "chips": 5
                     *         }
                     *       ],
                     *       "events": [
                     *         {
                     *           "type": "deal"
                     *         },
                     *         {
                     *           "type": "claim",
                     *           "player": "Cia",
                     *           "card": "AD"
                     *         }
                     *       ],
                     *       "text": "Cia took the ace of diamonds"
                     *     }
                     */
                    "application/json": components["schemas"]["Said"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_sheet: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sheet. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": "c47be2190d6a5f38b7a1",
                     *       "kind": "komet",
                     *       "seq": 3,
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "starting_score": 100,
                     *       "rows": [
                     *         {
                     *           "type": "deal",
                     *           "text": "Bo went out.",
                     *           "deal": 1,
                     *           "dealer": "Anna",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "winner": "Bo",
                     *           "cards_left": {
                     *             "Anna": 3,
                     *             "Cia": 4
                     *           },
                     *           "comet_holder": "Cia",
                     *           "stakes_taken": {
                     *             "AD": "Cia"
                     *           },
                     *           "amended": false,
                     *           "overruled": false,
                     *           "payments": [
                     *             {
                     *               "reason": "dealing",
                     *               "from": "Anna",
                     *               "to": null,
                     *               "chips": 15,
                     *               "doubled": false,
                     *               "text": "Anna deals and pays 15 onto the star."
                     *             },
                     *             {
                     *               "reason": "stake",
                     *               "from": null,
                     *               "to": "Cia",
                     *               "chips": 5,
                     *               "card": "AD",
                     *               "doubled": false,
                     *               "text": "Cia takes 5 chips on the ace of diamonds."
                     *             },
                     *             {
                     *               "reason": "cards_left",
                     *               "from": "Anna",
                     *               "to": "Bo",
                     *               "chips": 3,
                     *               "cards": 3,
                     *               "doubled": false,
                     *               "text": "Anna pays Bo 3, for 3 cards left."
                     *             },
                     *             {
                     *               "reason": "cards_left",
                     *               "from": "Cia",
                     *               "to": "Bo",
                     *               "chips": 8,
                     *               "cards": 4,
                     *               "doubled": true,
                     *               "text": "Cia pays Bo 4 × 2 = 8, with the comet."
                     *             }
                     *           ],
                     *           "changes": {
                     *             "Anna": -18,
                     *             "Bo": 11,
                     *             "Cia": -3
                     *           },
                     *           "scores": {
                     *             "Anna": 82,
                     *             "Bo": 111,
                     *             "Cia": 97
                     *           },
                     *           "stakes": {
                     *             "AD": 0,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           }
                     *         }
                     *       ],
                     *       "standings": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 111,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "score": 97,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "score": 82,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "stakes": {
                     *         "AD": 0,
                     *         "KD": 4,
                     *         "QD": 3,
                     *         "JD": 2,
                     *         "10D": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Sheet"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_sheet_csv: {
        parameters: {
            query?: {
                /** @description `semicolon` suits Swedish and Norwegian Excel. Default: `comma`. */
                separator?: "comma" | "semicolon";
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sheet as CSV. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example Deal,Dealer,Anna,Bo,Cia,Star,Change for Anna,Change for Bo,Change for Cia,Marks,What happened
                     *     1,Anna,82,111,97,10,-18,11,-3,,"Bo went out. Anna deals and pays 15 onto the star. Cia takes 5 chips on the ace of diamonds. Anna pays Bo 3, for 3 cards left. Cia pays Bo 4 × 2 = 8, with the comet."
                     */
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_standings: {
        parameters: {
            query?: {
                /** @description The moment when this deal ended, as amended. 0 is the start. Left out: now. */
                after_deal?: number;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The game's id.
                 * @example c47be2190d6a5f38b7a1
                 */
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 111,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "score": 97,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "score": 82,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "stakes": {
                     *         "AD": 0,
                     *         "KD": 4,
                     *         "QD": 3,
                     *         "JD": 2,
                     *         "10D": 1
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["StandingList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_kinds: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The kinds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "kinds": [
                     *         {
                     *           "kind": "komet",
                     *           "name": "Komet",
                     *           "about": "Most chips wins",
                     *           "score_label": "Chips",
                     *           "has_chips": true,
                     *           "house_rules": [
                     *             {
                     *               "name": "laps",
                     *               "type": "number",
                     *               "label": "Laps",
                     *               "default": 2,
                     *               "least": 1,
                     *               "most": 1000
                     *             },
                     *             {
                     *               "name": "starting_chips",
                     *               "type": "number",
                     *               "label": "Starting chips",
                     *               "default": 100,
                     *               "least": 0,
                     *               "most": 1000000
                     *             },
                     *             {
                     *               "name": "stakes",
                     *               "type": "number_per_card",
                     *               "label": "The dealer’s stakes",
                     *               "default": {
                     *                 "AD": 5,
                     *                 "KD": 4,
                     *                 "QD": 3,
                     *                 "JD": 2,
                     *                 "10D": 1
                     *               },
                     *               "least": 0,
                     *               "most": 1000000
                     *             },
                     *             {
                     *               "name": "comet_after_stop",
                     *               "type": "flag",
                     *               "label": "Anyone may play the comet after a stop",
                     *               "default": false
                     *             },
                     *             {
                     *               "name": "refill",
                     *               "type": "choice",
                     *               "label": "The dealer",
                     *               "default": "add",
                     *               "choices": {
                     *                 "add": "Adds to the star",
                     *                 "top_up": "Only tops the star up"
                     *               }
                     *             },
                     *             {
                     *               "name": "comet_closes_stakes",
                     *               "type": "flag",
                     *               "label": "The comet closes the stakes",
                     *               "default": true
                     *             },
                     *             {
                     *               "name": "opening_star",
                     *               "type": "number_per_card",
                     *               "label": "Chips on the star at the start",
                     *               "default": {
                     *                 "AD": 0,
                     *                 "KD": 0,
                     *                 "QD": 0,
                     *                 "JD": 0,
                     *                 "10D": 0
                     *               },
                     *               "least": 0,
                     *               "most": 1000000
                     *             }
                     *           ],
                     *           "opens_deal": [
                     *             "play",
                     *             "claim",
                     *             "comet_played",
                     *             "tally",
                     *             "recount"
                     *           ],
                     *           "ends_deal": [
                     *             "comet_held",
                     *             "tally",
                     *             "void"
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["KindList"];
                };
            };
            400: components["responses"]["BadRequest"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_lessons: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lessons. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lessons": [
                     *         {
                     *           "kind": "komet",
                     *           "title": "How to play Komet",
                     *           "summary": "Get rid of your cards first, and pick up chips on the way. Whoever has most chips at the end wins.",
                     *           "sections": [
                     *             {
                     *               "heading": "Before you start",
                     *               "steps": [
                     *                 {
                     *                   "text": "You need 2 to 12 players, a deck of 52 cards without jokers, and five cards from a spare deck. Everyone starts with 100 chips. Kortbord counts them, so you need no real ones.",
                     *                   "rows": []
                     *                 },
                     *                 {
                     *                   "text": "Lay these five spare cards face up in the middle. They are the star. Before each deal the dealer puts chips on them, 15 in all. The chips on a card are its stake.",
                     *                   "rows": [
                     *                     {
                     *                       "label": "5 chips",
                     *                       "cards": [
                     *                         "AD"
                     *                       ]
                     *                     },
                     *                     {
                     *                       "label": "4 chips",
                     *                       "cards": [
                     *                         "KD"
                     *                       ]
                     *                     },
                     *                     {
                     *                       "label": "3 chips",
                     *                       "cards": [
                     *                         "QD"
                     *                       ]
                     *                     },
                     *                     {
                     *                       "label": "2 chips",
                     *                       "cards": [
                     *                         "JD"
                     *                       ]
                     *                     },
                     *                     {
                     *                       "label": "1 chip",
                     *                       "cards": [
                     *                         "10D"
                     *                       ]
                     *                     }
                     *                   ]
                     *                 },
                     *                 {
                     *                   "text": "The dealer shuffles and deals out all 52 cards, one at a time, starting on the left. Some may get one card more than others. Keep your cards hidden.",
                     *                   "rows": []
                     *                 }
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["LessonList"];
                };
            };
            400: components["responses"]["BadRequest"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    compare_names: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "names": [
                 *         "O'Brien",
                 *         "Bo",
                 *         "o’brien"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NameList"];
            };
        };
        responses: {
            /** @description A key for each name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "keys": [
                     *         "o'brien",
                     *         "bo",
                     *         "o'brien"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["NameKeys"];
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    create_screen: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The code and its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "402917",
                     *       "secret": "ffeeddccbbaa99887766554433221100",
                     *       "expires_in": 600
                     *     }
                     */
                    "application/json": components["schemas"]["NewScreen"];
                };
            };
            400: components["responses"]["BadRequest"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_screen: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The screen's code.
                 * @example 402917
                 */
                code: components["parameters"]["ScreenCode"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table and its watch key, if any. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "table": "5f1c0a9e7b3d42c6e810",
                     *       "watch_key": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *     }
                     */
                    "application/json": components["schemas"]["Screen"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    create_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random secret, with which the same request gives the same keys. One of under 32 characters is ignored. */
                "Idempotency-Key"?: components["parameters"]["KeySecret"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "The cabin"
                 *     }
                 */
                "application/json": components["schemas"]["TableName"];
            };
        };
        responses: {
            /** @description The new table. */
            201: {
                headers: {
                    /** @description Its path. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "keys": {
                     *         "play": "00112233445566778899aabbccddeeff",
                     *         "watch": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TableWithKeys"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["ForeignOrigin"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_current_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "access": "play",
                     *       "watch_key": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    import_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random secret, with which the same request gives the same keys. One of under 32 characters is ignored. */
                "Idempotency-Key"?: components["parameters"]["KeySecret"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "format": "kortbord-table",
                 *       "version": 3,
                 *       "name": "The cabin",
                 *       "games": [
                 *         {
                 *           "created_at": "2026-01-31T19:30:00Z",
                 *           "kind": "komet",
                 *           "players": [
                 *             "Anna",
                 *             "Bo",
                 *             "Cia"
                 *           ],
                 *           "rules": {
                 *             "laps": 2,
                 *             "starting_chips": 100,
                 *             "stakes": {
                 *               "AD": 5,
                 *               "KD": 4,
                 *               "QD": 3,
                 *               "JD": 2,
                 *               "10D": 1
                 *             },
                 *             "comet_after_stop": false,
                 *             "refill": "add",
                 *             "comet_closes_stakes": true,
                 *             "opening_star": {
                 *               "AD": 0,
                 *               "KD": 0,
                 *               "QD": 0,
                 *               "JD": 0,
                 *               "10D": 0
                 *             }
                 *           },
                 *           "requests": [
                 *             {
                 *               "at": "2026-01-31T19:30:00Z",
                 *               "events": [
                 *                 {
                 *                   "type": "deal",
                 *                   "dealer": "Anna",
                 *                   "hands": {
                 *                     "Anna": 17,
                 *                     "Bo": 18,
                 *                     "Cia": 17
                 *                   }
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "at": "2026-01-31T19:30:00Z",
                 *               "events": [
                 *                 {
                 *                   "type": "claim",
                 *                   "player": "Cia",
                 *                   "card": "AD"
                 *                 },
                 *                 {
                 *                   "type": "tally",
                 *                   "winner": "Bo",
                 *                   "cards_left": {
                 *                     "Anna": 3,
                 *                     "Cia": 4
                 *                   },
                 *                   "comet_holder": "Cia",
                 *                   "stakes": {
                 *                     "AD": "Cia"
                 *                   }
                 *                 }
                 *               ]
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Export"];
            };
        };
        responses: {
            /** @description The new table. */
            201: {
                headers: {
                    /** @description Its path. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "keys": {
                     *         "play": "00112233445566778899aabbccddeeff",
                     *         "watch": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TableWithKeys"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["ForeignOrigin"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "access": "play",
                     *       "watch_key": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    delete_table: {
        parameters: {
            query?: {
                /** @description Deletes it for good, whether or not it lies in the bin. Ask the user first. */
                forever?: boolean;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    rename_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "The cabin"
                 *     }
                 */
                "application/json": components["schemas"]["TableName"];
            };
        };
        responses: {
            /** @description The table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "access": "play",
                     *       "watch_key": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_bin: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bin. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         {
                     *           "id": "c47be2190d6a5f38b7a1",
                     *           "table": "5f1c0a9e7b3d42c6e810",
                     *           "number": 1,
                     *           "created_at": "2026-01-31T19:30:00Z",
                     *           "played_on": "2026-01-31",
                     *           "note": null,
                     *           "counts": true,
                     *           "kind": "komet",
                     *           "rules": {
                     *             "laps": 2,
                     *             "starting_chips": 100,
                     *             "stakes": {
                     *               "AD": 5,
                     *               "KD": 4,
                     *               "QD": 3,
                     *               "JD": 2,
                     *               "10D": 1
                     *             },
                     *             "comet_after_stop": false,
                     *             "refill": "add",
                     *             "comet_closes_stakes": true,
                     *             "opening_star": {
                     *               "AD": 0,
                     *               "KD": 0,
                     *               "QD": 0,
                     *               "JD": 0,
                     *               "10D": 0
                     *             }
                     *           },
                     *           "seq": 3,
                     *           "phase": "between_deals",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "deals_done": 1,
                     *           "laps_done": 0,
                     *           "standings": [
                     *             {
                     *               "player": "Bo",
                     *               "rank": 1,
                     *               "score": 111,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Cia",
                     *               "rank": 2,
                     *               "score": 97,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Anna",
                     *               "rank": 3,
                     *               "score": 82,
                     *               "seated": true
                     *             }
                     *           ],
                     *           "winners": [],
                     *           "deleted_at": "2026-01-31T19:30:00Z",
                     *           "goes_at": "2026-03-02T19:30:00Z"
                     *         }
                     *       ],
                     *       "joins": []
                     *     }
                     */
                    "application/json": components["schemas"]["Bin"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    export_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table as one file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "format": "kortbord-table",
                     *       "version": 3,
                     *       "name": "The cabin",
                     *       "games": [
                     *         {
                     *           "created_at": "2026-01-31T19:30:00Z",
                     *           "kind": "komet",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "rules": {
                     *             "laps": 2,
                     *             "starting_chips": 100,
                     *             "stakes": {
                     *               "AD": 5,
                     *               "KD": 4,
                     *               "QD": 3,
                     *               "JD": 2,
                     *               "10D": 1
                     *             },
                     *             "comet_after_stop": false,
                     *             "refill": "add",
                     *             "comet_closes_stakes": true,
                     *             "opening_star": {
                     *               "AD": 0,
                     *               "KD": 0,
                     *               "QD": 0,
                     *               "JD": 0,
                     *               "10D": 0
                     *             }
                     *           },
                     *           "requests": [
                     *             {
                     *               "at": "2026-01-31T19:30:00Z",
                     *               "events": [
                     *                 {
                     *                   "type": "deal",
                     *                   "dealer": "Anna",
                     *                   "hands": {
                     *                     "Anna": 17,
                     *                     "Bo": 18,
                     *                     "Cia": 17
                     *                   }
                     *                 }
                     *               ]
                     *             },
                     *             {
                     *               "at": "2026-01-31T19:30:00Z",
                     *               "events": [
                     *                 {
                     *                   "type": "claim",
                     *                   "player": "Cia",
                     *                   "card": "AD"
                     *                 },
                     *                 {
                     *                   "type": "tally",
                     *                   "winner": "Bo",
                     *                   "cards_left": {
                     *                     "Anna": 3,
                     *                     "Cia": 4
                     *                   },
                     *                   "comet_holder": "Cia",
                     *                   "stakes": {
                     *                     "AD": "Cia"
                     *                   }
                     *                 }
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Export"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_games: {
        parameters: {
            query?: {
                /** @description How many to give. Default: 100. */
                limit?: number;
                /** @description The last reply's `next`. By `played_on`, it is refused once that game is deleted for good. */
                after?: number;
                /** @description Default: `number`. */
                order?: "number" | "played_on";
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         {
                     *           "id": "c47be2190d6a5f38b7a1",
                     *           "table": "5f1c0a9e7b3d42c6e810",
                     *           "number": 1,
                     *           "created_at": "2026-01-31T19:30:00Z",
                     *           "played_on": "2026-01-31",
                     *           "note": null,
                     *           "counts": true,
                     *           "kind": "komet",
                     *           "rules": {
                     *             "laps": 2,
                     *             "starting_chips": 100,
                     *             "stakes": {
                     *               "AD": 5,
                     *               "KD": 4,
                     *               "QD": 3,
                     *               "JD": 2,
                     *               "10D": 1
                     *             },
                     *             "comet_after_stop": false,
                     *             "refill": "add",
                     *             "comet_closes_stakes": true,
                     *             "opening_star": {
                     *               "AD": 0,
                     *               "KD": 0,
                     *               "QD": 0,
                     *               "JD": 0,
                     *               "10D": 0
                     *             }
                     *           },
                     *           "seq": 3,
                     *           "phase": "between_deals",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "deals_done": 1,
                     *           "laps_done": 0,
                     *           "standings": [
                     *             {
                     *               "player": "Bo",
                     *               "rank": 1,
                     *               "score": 111,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Cia",
                     *               "rank": 2,
                     *               "score": 97,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Anna",
                     *               "rank": 3,
                     *               "score": 82,
                     *               "seated": true
                     *             }
                     *           ],
                     *           "winners": []
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["GameList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    start_game: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to send again: the same key and request is recorded only once. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "kind": "komet",
                 *       "players": [
                 *         "Anna",
                 *         "Bo",
                 *         "Cia"
                 *       ],
                 *       "rules": {
                 *         "laps": 2
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description The new game, or the one that the `Idempotency-Key` started. */
            201: {
                headers: {
                    /** @description Changes whenever the game's reply does. A dry run has none. */
                    ETag: string;
                    /** @description Its path. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "c47be2190d6a5f38b7a1",
                     *       "table": "5f1c0a9e7b3d42c6e810",
                     *       "number": 1,
                     *       "created_at": "2026-01-31T19:30:00Z",
                     *       "played_on": "2026-01-31",
                     *       "note": null,
                     *       "counts": true,
                     *       "kind": "komet",
                     *       "rules": {
                     *         "laps": 2,
                     *         "starting_chips": 100,
                     *         "stakes": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "comet_after_stop": false,
                     *         "refill": "add",
                     *         "comet_closes_stakes": true,
                     *         "opening_star": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         }
                     *       },
                     *       "starting_laps": 2,
                     *       "seq": 0,
                     *       "phase": "between_deals",
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "deals_done": 0,
                     *       "laps_done": 0,
                     *       "deals_total": 6,
                     *       "dealer": "Anna",
                     *       "hands": null,
                     *       "standings": [
                     *         {
                     *           "player": "Anna",
                     *           "rank": 1,
                     *           "score": 100,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "score": 100,
                     *           "seated": true
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 1,
                     *           "score": 100,
                     *           "seated": true
                     *         }
                     *       ],
                     *       "winners": [],
                     *       "leaders": [],
                     *       "prompt": "Deal 1 of 6: Anna deals.",
                     *       "undo": null,
                     *       "redo": null,
                     *       "ended_by_itself": false,
                     *       "komet": {
                     *         "stakes": {
                     *           "AD": 0,
                     *           "KD": 0,
                     *           "QD": 0,
                     *           "JD": 0,
                     *           "10D": 0
                     *         },
                     *         "stakes_after_dealing": {
                     *           "AD": 5,
                     *           "KD": 4,
                     *           "QD": 3,
                     *           "JD": 2,
                     *           "10D": 1
                     *         },
                     *         "dealer_pays": 15,
                     *         "stakes_taken": {},
                     *         "claimable": [
                     *           "AD",
                     *           "KD",
                     *           "QD",
                     *           "JD",
                     *           "10D"
                     *         ],
                     *         "due": null,
                     *         "leader": null,
                     *         "first_leader": "Bo",
                     *         "comet_played": false,
                     *         "on_table": [],
                     *         "hands_at_most": {
                     *           "Anna": 17,
                     *           "Bo": 18,
                     *           "Cia": 17
                     *         },
                     *         "out": null
                     *       },
                     *       "last_deal": null
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["KeyReused"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_running_games: {
        parameters: {
            query?: {
                /** @description The id of the game that you have been on, to learn which is yours now. */
                game?: string;
                /** @description Only a game with a higher number than this can have followed it. */
                after?: number;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games, newest first, and which to show. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         {
                     *           "id": "c47be2190d6a5f38b7a1",
                     *           "table": "5f1c0a9e7b3d42c6e810",
                     *           "number": 1,
                     *           "created_at": "2026-01-31T19:30:00Z",
                     *           "played_on": "2026-01-31",
                     *           "note": null,
                     *           "counts": true,
                     *           "kind": "komet",
                     *           "rules": {
                     *             "laps": 2,
                     *             "starting_chips": 100,
                     *             "stakes": {
                     *               "AD": 5,
                     *               "KD": 4,
                     *               "QD": 3,
                     *               "JD": 2,
                     *               "10D": 1
                     *             },
                     *             "comet_after_stop": false,
                     *             "refill": "add",
                     *             "comet_closes_stakes": true,
                     *             "opening_star": {
                     *               "AD": 0,
                     *               "KD": 0,
                     *               "QD": 0,
                     *               "JD": 0,
                     *               "10D": 0
                     *             }
                     *           },
                     *           "seq": 3,
                     *           "phase": "between_deals",
                     *           "players": [
                     *             "Anna",
                     *             "Bo",
                     *             "Cia"
                     *           ],
                     *           "deals_done": 1,
                     *           "laps_done": 0,
                     *           "standings": [
                     *             {
                     *               "player": "Bo",
                     *               "rank": 1,
                     *               "score": 111,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Cia",
                     *               "rank": 2,
                     *               "score": 97,
                     *               "seated": true
                     *             },
                     *             {
                     *               "player": "Anna",
                     *               "rank": 3,
                     *               "score": 82,
                     *               "seated": true
                     *             }
                     *           ],
                     *           "winners": []
                     *         }
                     *       ],
                     *       "next": null,
                     *       "latest": {
                     *         "id": "c47be2190d6a5f38b7a1",
                     *         "table": "5f1c0a9e7b3d42c6e810",
                     *         "number": 1,
                     *         "created_at": "2026-01-31T19:30:00Z",
                     *         "played_on": "2026-01-31",
                     *         "note": null,
                     *         "counts": true,
                     *         "kind": "komet",
                     *         "rules": {
                     *           "laps": 2,
                     *           "starting_chips": 100,
                     *           "stakes": {
                     *             "AD": 5,
                     *             "KD": 4,
                     *             "QD": 3,
                     *             "JD": 2,
                     *             "10D": 1
                     *           },
                     *           "comet_after_stop": false,
                     *           "refill": "add",
                     *           "comet_closes_stakes": true,
                     *           "opening_star": {
                     *             "AD": 0,
                     *             "KD": 0,
                     *             "QD": 0,
                     *             "JD": 0,
                     *             "10D": 0
                     *           }
                     *         },
                     *         "seq": 3,
                     *         "phase": "between_deals",
                     *         "players": [
                     *           "Anna",
                     *           "Bo",
                     *           "Cia"
                     *         ],
                     *         "deals_done": 1,
                     *         "laps_done": 0,
                     *         "standings": [
                     *           {
                     *             "player": "Bo",
                     *             "rank": 1,
                     *             "score": 111,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Cia",
                     *             "rank": 2,
                     *             "score": 97,
                     *             "seated": true
                     *           },
                     *           {
                     *             "player": "Anna",
                     *             "rank": 3,
                     *             "score": 82,
                     *             "seated": true
                     *           }
                     *         ],
                     *         "winners": []
                     *       },
                     *       "own": null,
                     *       "several": false,
                     *       "finished": []
                     *     }
                     */
                    "application/json": components["schemas"]["RunningGames"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_households: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The households. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "households": [
                     *         [
                     *           "Anna",
                     *           "Cia"
                     *         ]
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["HouseholdList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    set_households: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "households": [
                 *         [
                 *           "Anna",
                 *           "Cia"
                 *         ]
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewHouseholds"];
            };
        };
        responses: {
            /** @description The households. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "households": [
                     *         [
                     *           "Anna",
                     *           "Cia"
                     *         ]
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["HouseholdList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    add_games: {
        parameters: {
            query?: {
                /**
                 * @description For an export: which copy counts, of the games that would be `differing`. Where their entries differ, the file's
                 *     copy is added as a game of its own, and one of the two is left out of standings and settlements.
                 */
                keep?: "table" | "file";
                /** @description For a spreadsheet: what its cells hold. It is needed unless the sheet's totals prove it. */
                scores?: "per_deal" | "totals";
                /** @description For a spreadsheet: the rule of that name. */
                title?: string;
                /** @description For a spreadsheet: the rule of that name. */
                wins?: "highest" | "lowest";
                /** @description For a spreadsheet: the day that it was played. Default: its own first date, or else today. */
                played_on?: string;
                /** @description Reply as it would, and save nothing. */
                dry_run?: boolean;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "format": "kortbord-table",
                 *       "version": 3,
                 *       "name": "The cabin",
                 *       "games": [
                 *         {
                 *           "created_at": "2026-01-31T19:30:00Z",
                 *           "kind": "komet",
                 *           "players": [
                 *             "Anna",
                 *             "Bo",
                 *             "Cia"
                 *           ],
                 *           "rules": {
                 *             "laps": 2,
                 *             "starting_chips": 100,
                 *             "stakes": {
                 *               "AD": 5,
                 *               "KD": 4,
                 *               "QD": 3,
                 *               "JD": 2,
                 *               "10D": 1
                 *             },
                 *             "comet_after_stop": false,
                 *             "refill": "add",
                 *             "comet_closes_stakes": true,
                 *             "opening_star": {
                 *               "AD": 0,
                 *               "KD": 0,
                 *               "QD": 0,
                 *               "JD": 0,
                 *               "10D": 0
                 *             }
                 *           },
                 *           "requests": [
                 *             {
                 *               "at": "2026-01-31T19:30:00Z",
                 *               "events": [
                 *                 {
                 *                   "type": "deal",
                 *                   "dealer": "Anna",
                 *                   "hands": {
                 *                     "Anna": 17,
                 *                     "Bo": 18,
                 *                     "Cia": 17
                 *                   }
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "at": "2026-01-31T19:30:00Z",
                 *               "events": [
                 *                 {
                 *                   "type": "claim",
                 *                   "player": "Cia",
                 *                   "card": "AD"
                 *                 },
                 *                 {
                 *                   "type": "tally",
                 *                   "winner": "Bo",
                 *                   "cards_left": {
                 *                     "Anna": 3,
                 *                     "Cia": 4
                 *                   },
                 *                   "comet_holder": "Cia",
                 *                   "stakes": {
                 *                     "AD": "Cia"
                 *                   }
                 *                 }
                 *               ]
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["Export"];
                /**
                 * @example Deal,Anna,Bo
                 *     1,12,-3
                 *     2,0,5+5
                 *     Total,12,7
                 */
                "text/csv": string;
                /**
                 * @example Anna	Bo
                 *     12	-3
                 */
                "text/tab-separated-values": string;
            };
        };
        responses: {
            /** @description Which games were added. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "added": [
                     *         1
                     *       ],
                     *       "already": [],
                     *       "extended": [],
                     *       "described": [],
                     *       "differing": [],
                     *       "text": "1 game was added."
                     *     }
                     */
                    "application/json": components["schemas"]["AddedGames"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    take_back_join: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
                /**
                 * @description The join's id, as the rename or the bin gives it.
                 * @example 1769887800000
                 */
                join: components["parameters"]["Join"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What was renamed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": "Cia",
                     *       "to": "Sia",
                     *       "games": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Renamed"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    replace_keys: {
        parameters: {
            query?: never;
            header?: {
                /** @description A random secret, with which the same request gives the same keys. One of under 32 characters is ignored. */
                "Idempotency-Key"?: components["parameters"]["KeySecret"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table, with its new keys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "keys": {
                     *         "play": "00112233445566778899aabbccddeeff",
                     *         "watch": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["TableWithKeys"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_links: {
        parameters: {
            query?: {
                /** @description The id of one of the table's games. */
                game?: string;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The links. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "reachable": true,
                     *       "play": {
                     *         "url": "http://192.168.1.20:8080/#key=00112233445566778899aabbccddeeff",
                     *         "qr": [
                     *           "111111101111011101001100101111111",
                     *           "100000100001111100111110101000001",
                     *           "101110100101011001101011101011101",
                     *           "101110100011001101101110001011101",
                     *           "101110100011110101001110001011101",
                     *           "100000100101011001100100101000001",
                     *           "111111101010101010101010101111111",
                     *           "000000001100101001101001100000000",
                     *           "110110100100111111101100101000001",
                     *           "001100001010001000001000110010010",
                     *           "110011101100101001100011001111001",
                     *           "111100001000001101010100110101100",
                     *           "000001111110011010110111111101011",
                     *           "100110000010100000010010110001000",
                     *           "100010101110001110110011001111000",
                     *           "001011000000111010000101100000101",
                     *           "111001111111100100110111101011011",
                     *           "111101011101000011010001111010011",
                     *           "111101110000111101100111011100001",
                     *           "101100011011010101011011110100111",
                     *           "101000110001010101100110110001000",
                     *           "100111010100110110010010110010110",
                     *           "100100101001010111110110001000111",
                     *           "100111010001110110000000100011100",
                     *           "111101100001110100110111111110010",
                     *           "000000001100011100000000100010010",
                     *           "111111100111110011110111101011100",
                     *           "100000100001000110110010100010101",
                     *           "101110101110001110111100111110011",
                     *           "101110101111111111001001100101110",
                     *           "101110100001000010110111100111011",
                     *           "100000101000101100111110110010111",
                     *           "111111101110111101100001111000000"
                     *         ]
                     *       },
                     *       "watch": {
                     *         "url": "http://192.168.1.20:8080/#key=a344be0b0fd6343f6c48e7767e6f43f7",
                     *         "qr": [
                     *           "111111101000010010111011101111111",
                     *           "100000101001101000110110101000001",
                     *           "101110101100101001100010001011101",
                     *           "101110101110111100000011101011101",
                     *           "101110100110111110110011001011101",
                     *           "100000101110000001011111101000001",
                     *           "111111101010101010101010101111111",
                     *           "000000000011000110111110000000000",
                     *           "110011100010100001111010100101111",
                     *           "110000010000011010100010100000000",
                     *           "001011110110010100000001100101100",
                     *           "010101011100101001111000010001000",
                     *           "010101110001010000011000111010011",
                     *           "001111010010111000111010110001000",
                     *           "110010100001110011001010111110110",
                     *           "100001000101001111010000001101000",
                     *           "111010101110101011011010111110001",
                     *           "000101001110010100101010100001000",
                     *           "000100110000011100100001100100110",
                     *           "010101000010100111011110001011000",
                     *           "101011111001000001011000111111001",
                     *           "110100010110111000111010100000100",
                     *           "001110110001110100001010100010010",
                     *           "000010011101001111110100000111000",
                     *           "110111110010100011010100111111010",
                     *           "000000001000010010110011100010010",
                     *           "111111100100000110100011101010010",
                     *           "100000101100100001011100100011000",
                     *           "101110101011011001111010111111001",
                     *           "101110100000101000001001111110101",
                     *           "101110100101111000000011011111100",
                     *           "100000101011010011111101001101000",
                     *           "111111101110110000011011110110001"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Links"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    watch_table: {
        parameters: {
            query?: {
                /** @description The id of one of the table's games. */
                game?: string;
            };
            header?: {
                /** @description The `id` of the last event that you got. Anything else is ignored. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example event: game
                     *     id: 1769887800000.c47be2190d6a5f38b7a1.1
                     *     data: {"game":{"id":"c47be2190d6a5f38b7a1","table":"5f1c0a9e7b3d42c6e810","number":1,"created_at":"2026-01-31T19:30:00Z","played_on":"2026-01-31","note":null,"counts":true,"kind":"komet","rules":{"laps":2,"starting_chips":100,"stakes":{"AD":5,"KD":4,"QD":3,"JD":2,"10D":1},"comet_after_stop":false,"refill":"add","comet_closes_stakes":true,"opening_star":{"AD":0,"KD":0,"QD":0,"JD":0,"10D":0}},"starting_laps":2,"seq":1,"phase":"playing","players":["Anna","Bo","Cia"],"deals_done":0,"laps_done":0,"deals_total":6,"dealer":"Anna","hands":{"Anna":17,"Bo":18,"Cia":17},"standings":[{"player":"Bo","rank":1,"score":100,"seated":true},{"player":"Cia","rank":1,"score":100,"seated":true},{"player":"Anna","rank":3,"score":85,"seated":true}],"winners":[],"leaders":[],"prompt":"Bo leads.","undo":{"count":1,"event":{"type":"deal","dealer":"Anna","hands":{"Anna":17,"Bo":18,"Cia":17}},"text":"Anna dealt"},"redo":null,"ended_by_itself":false,"komet":{"stakes":{"AD":5,"KD":4,"QD":3,"JD":2,"10D":1},"stakes_after_dealing":null,"dealer_pays":15,"stakes_taken":{},"claimable":["AD","KD","QD","JD","10D"],"due":null,"leader":"Bo","first_leader":null,"comet_played":false,"on_table":[],"hands_at_most":{"Anna":17,"Bo":18,"Cia":17},"out":null},"last_deal":null},"calls":[{"code":"dealt","text":"Deal 1: Anna deals and pays 15.","player":"Anna","chips":15,"deal":1}]}
                     */
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_players: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The players. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "players": [
                     *         {
                     *           "player": "Anna",
                     *           "guest": false,
                     *           "games": 1,
                     *           "last_played_on": "2026-01-31"
                     *         },
                     *         {
                     *           "player": "Bo",
                     *           "guest": false,
                     *           "games": 1,
                     *           "last_played_on": "2026-01-31"
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "guest": false,
                     *           "games": 1,
                     *           "last_played_on": "2026-01-31"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    set_guest: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player": "Cia",
                 *       "guest": true
                 *     }
                 */
                "application/json": components["schemas"]["GuestChange"];
            };
        };
        responses: {
            /** @description The table's guests. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "guests": [
                     *         "Cia"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GuestList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_player_record: {
        parameters: {
            query: {
                /** @description The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`. */
                since?: string;
                /** @description The last day, which is included. */
                until?: string;
                /** @description Games by their numbers: `3,4` or `3-7`. */
                games?: string;
                /** @description Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00. */
                period?: "tonight" | "week" | "year" | "all";
                /**
                 * @description The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
                 *     like "yesterday". Default, also for its offset: the server's.
                 */
                now?: string;
                /**
                 * @description The player's name.
                 * @example Anna
                 */
                player: string;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": "Anna",
                     *       "guest": false,
                     *       "summary": "1 game, 31 January 2026",
                     *       "kinds": [
                     *         {
                     *           "kind": "komet",
                     *           "finished": 0,
                     *           "wins": 0,
                     *           "win_rate": null,
                     *           "games": [
                     *             {
                     *               "number": 1,
                     *               "played_on": "2026-01-31",
                     *               "net": -18,
                     *               "total": -18
                     *             }
                     *           ],
                     *           "rivals": []
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerRecord"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    rename_player: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "from": "Bo",
                 *       "to": "Bosse"
                 *     }
                 */
                "application/json": components["schemas"]["Rename"];
            };
        };
        responses: {
            /** @description What was renamed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": "Bo",
                     *       "to": "Bosse",
                     *       "games": 1
                     *     }
                     */
                    "application/json": components["schemas"]["Renamed"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            409: components["responses"]["WouldJoin"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    restore_table: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "5f1c0a9e7b3d42c6e810",
                     *       "name": "The cabin",
                     *       "access": "play",
                     *       "watch_key": "a344be0b0fd6343f6c48e7767e6f43f7"
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    pair_screen: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "402917"
                 *     }
                 */
                "application/json": components["schemas"]["ScreenCode"];
            };
        };
        responses: {
            /** @description The screen gets the table when it next asks. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["TooManyRequests"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_settlement: {
        parameters: {
            query?: {
                /** @description The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`. */
                since?: string;
                /** @description The last day, which is included. */
                until?: string;
                /** @description Games by their numbers: `3,4` or `3-7`. */
                games?: string;
                /** @description Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00. */
                period?: "tonight" | "week" | "year" | "all";
                /**
                 * @description The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
                 *     like "yesterday". Default, also for its offset: the server's.
                 */
                now?: string;
                /**
                 * @description What a chip is worth: `50 öre`, or kronor with at most two decimals, such as `0.50` or `2 kr`.
                 *     `last` is the value in the last settlement that was recorded, if it had one.
                 */
                chip_value?: string;
                /**
                 * @description Who gets what each game left on the star. Default: `split`, among those who played a deal in it.
                 *     A game that has been settled keeps the choice that was made then.
                 */
                leftover?: "split" | "winner";
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each player's chips, and the payments. */
            200: {
                headers: {
                    /** @description Its `tag`, in quotes. */
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         1
                     *       ],
                     *       "leftover": 10,
                     *       "players": [
                     *         {
                     *           "player": "Bo",
                     *           "chips": 14,
                     *           "net": 11,
                     *           "share": 3,
                     *           "amount": "7.00"
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "chips": 0,
                     *           "net": -3,
                     *           "share": 3,
                     *           "amount": "0.00"
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "chips": -14,
                     *           "net": -18,
                     *           "share": 4,
                     *           "amount": "-7.00"
                     *         }
                     *       ],
                     *       "payments": [
                     *         {
                     *           "from": "Anna",
                     *           "to": "Bo",
                     *           "chips": 14,
                     *           "amount": "7.00",
                     *           "text": "Anna pays Bo 7.00 kr"
                     *         }
                     *       ],
                     *       "already_paid": [],
                     *       "chip_value": "0.50",
                     *       "summary": "1 game, 31 January 2026",
                     *       "notices": [
                     *         {
                     *           "code": "unfinished",
                     *           "text": "Game 1 is not finished. A deal that is being played does not count."
                     *         }
                     *       ],
                     *       "remarks": [
                     *         "A chip is worth 0.50 kr.",
                     *         "Left on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.",
                     *         "Game 1 is not finished. A deal that is being played does not count."
                     *       ],
                     *       "text": "Settling up: 1 game, 31 January 2026\n\nGame 1 is not finished. A deal that is being played does not count.\n\nAnna pays Bo 7.00 kr\n\nA chip is worth 0.50 kr.\nLeft on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.\nNet chips, without the star: Bo +11, Cia -3, Anna -18.\nChips in all: Bo +14, Cia 0, Anna -14.",
                     *       "tag": "7e0cf6e3eba01da5"
                     *     }
                     */
                    "application/json": components["schemas"]["Settlement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    list_settlements: {
        parameters: {
            query?: {
                /** @description How many to give. Default: 100. */
                limit?: number;
                /** @description The last reply's `next`. */
                after?: number;
                /** @description Only those with a payment that is not ticked as paid. */
                unpaid?: boolean;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of them, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "settlements": [
                     *         {
                     *           "id": "1",
                     *           "recorded_at": "2026-01-31T19:30:00Z",
                     *           "games": [
                     *             1
                     *           ],
                     *           "leftover": 10,
                     *           "players": [
                     *             {
                     *               "player": "Bo",
                     *               "chips": 14,
                     *               "net": 11,
                     *               "share": 3,
                     *               "amount": "7.00"
                     *             },
                     *             {
                     *               "player": "Cia",
                     *               "chips": 0,
                     *               "net": -3,
                     *               "share": 3,
                     *               "amount": "0.00"
                     *             },
                     *             {
                     *               "player": "Anna",
                     *               "chips": -14,
                     *               "net": -18,
                     *               "share": 4,
                     *               "amount": "-7.00"
                     *             }
                     *           ],
                     *           "payments": [
                     *             {
                     *               "from": "Anna",
                     *               "to": "Bo",
                     *               "chips": 14,
                     *               "amount": "7.00",
                     *               "text": "Anna pays Bo 7.00 kr",
                     *               "paid": false
                     *             }
                     *           ],
                     *           "already_paid": [],
                     *           "chip_value": "0.50",
                     *           "summary": "1 game, 31 January 2026",
                     *           "notices": [
                     *             {
                     *               "code": "unfinished",
                     *               "text": "Game 1 is not finished. A deal that is being played does not count."
                     *             }
                     *           ],
                     *           "remarks": [
                     *             "A chip is worth 0.50 kr.",
                     *             "Left on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.",
                     *             "Game 1 is not finished. A deal that is being played does not count."
                     *           ],
                     *           "text": "Settling up: 1 game, 31 January 2026\n\nGame 1 is not finished. A deal that is being played does not count.\n\nAnna pays Bo 7.00 kr\n\nA chip is worth 0.50 kr.\nLeft on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.\nNet chips, without the star: Bo +11, Cia -3, Anna -18.\nChips in all: Bo +14, Cia 0, Anna -14.",
                     *           "tag": "7e0cf6e3eba01da5"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["SettlementList"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    record_settlement: {
        parameters: {
            query?: {
                /** @description The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`. */
                since?: string;
                /** @description The last day, which is included. */
                until?: string;
                /** @description Games by their numbers: `3,4` or `3-7`. */
                games?: string;
                /** @description Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00. */
                period?: "tonight" | "week" | "year" | "all";
                /**
                 * @description The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
                 *     like "yesterday". Default, also for its offset: the server's.
                 */
                now?: string;
                /**
                 * @description What a chip is worth: `50 öre`, or kronor with at most two decimals, such as `0.50` or `2 kr`.
                 *     `last` is the value in the last settlement that was recorded, if it had one.
                 */
                chip_value?: string;
                /**
                 * @description Who gets what each game left on the star. Default: `split`, among those who played a deal in it.
                 *     A game that has been settled keeps the choice that was made then.
                 */
                leftover?: "split" | "winner";
            };
            header?: {
                /** @description Makes the request safe to send again: the same key and request is recorded only once. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
                /** @description The `tag` of the settlement that the table saw, in quotes. The request is refused if the figures have changed. */
                "If-Match"?: components["parameters"]["IfTag"];
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settlement, or the one that the `Idempotency-Key` recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1",
                     *       "recorded_at": "2026-01-31T19:30:00Z",
                     *       "games": [
                     *         1
                     *       ],
                     *       "leftover": 10,
                     *       "players": [
                     *         {
                     *           "player": "Bo",
                     *           "chips": 14,
                     *           "net": 11,
                     *           "share": 3,
                     *           "amount": "7.00"
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "chips": 0,
                     *           "net": -3,
                     *           "share": 3,
                     *           "amount": "0.00"
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "chips": -14,
                     *           "net": -18,
                     *           "share": 4,
                     *           "amount": "-7.00"
                     *         }
                     *       ],
                     *       "payments": [
                     *         {
                     *           "from": "Anna",
                     *           "to": "Bo",
                     *           "chips": 14,
                     *           "amount": "7.00",
                     *           "text": "Anna pays Bo 7.00 kr",
                     *           "paid": false
                     *         }
                     *       ],
                     *       "already_paid": [],
                     *       "chip_value": "0.50",
                     *       "summary": "1 game, 31 January 2026",
                     *       "notices": [
                     *         {
                     *           "code": "unfinished",
                     *           "text": "Game 1 is not finished. A deal that is being played does not count."
                     *         }
                     *       ],
                     *       "remarks": [
                     *         "A chip is worth 0.50 kr.",
                     *         "Left on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.",
                     *         "Game 1 is not finished. A deal that is being played does not count."
                     *       ],
                     *       "text": "Settling up: 1 game, 31 January 2026\n\nGame 1 is not finished. A deal that is being played does not count.\n\nAnna pays Bo 7.00 kr\n\nA chip is worth 0.50 kr.\nLeft on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.\nNet chips, without the star: Bo +11, Cia -3, Anna -18.\nChips in all: Bo +14, Cia 0, Anna -14.",
                     *       "tag": "7e0cf6e3eba01da5"
                     *     }
                     */
                    "application/json": components["schemas"]["RecordedSettlement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["NothingToSettle"];
            412: components["responses"]["Stale"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    reopen_settlement: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
                /**
                 * @description The settlement's id.
                 * @example 1
                 */
                id: components["parameters"]["Settlement"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is reopened. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    tick_payment: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
                /**
                 * @description The settlement's id.
                 * @example 1
                 */
                id: components["parameters"]["Settlement"];
                /**
                 * @description The payment's place in the settlement, from 0.
                 * @example 0
                 */
                n: components["parameters"]["Payment"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "paid": true
                 *     }
                 */
                "application/json": components["schemas"]["Tick"];
            };
        };
        responses: {
            /** @description The settlement. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1",
                     *       "recorded_at": "2026-01-31T19:30:00Z",
                     *       "games": [
                     *         1
                     *       ],
                     *       "leftover": 10,
                     *       "players": [
                     *         {
                     *           "player": "Bo",
                     *           "chips": 14,
                     *           "net": 11,
                     *           "share": 3,
                     *           "amount": "7.00"
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "chips": 0,
                     *           "net": -3,
                     *           "share": 3,
                     *           "amount": "0.00"
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "chips": -14,
                     *           "net": -18,
                     *           "share": 4,
                     *           "amount": "-7.00"
                     *         }
                     *       ],
                     *       "payments": [
                     *         {
                     *           "from": "Anna",
                     *           "to": "Bo",
                     *           "chips": 14,
                     *           "amount": "7.00",
                     *           "text": "Anna pays Bo 7.00 kr",
                     *           "paid": true
                     *         }
                     *       ],
                     *       "already_paid": [],
                     *       "chip_value": "0.50",
                     *       "summary": "1 game, 31 January 2026",
                     *       "notices": [
                     *         {
                     *           "code": "unfinished",
                     *           "text": "Game 1 is not finished. A deal that is being played does not count."
                     *         }
                     *       ],
                     *       "remarks": [
                     *         "A chip is worth 0.50 kr.",
                     *         "Left on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.",
                     *         "Game 1 is not finished. A deal that is being played does not count."
                     *       ],
                     *       "text": "Settling up: 1 game, 31 January 2026\n\nGame 1 is not finished. A deal that is being played does not count.\n\nAnna pays Bo 7.00 kr (paid)\n\nA chip is worth 0.50 kr.\nLeft on the star: 10 chips, shared equally in each game. Odd chips go to the lowest scores.\nNet chips, without the star: Bo +11, Cia -3, Anna -18.\nChips in all: Bo +14, Cia 0, Anna -14.",
                     *       "tag": "7e0cf6e3eba01da5"
                     *     }
                     */
                    "application/json": components["schemas"]["RecordedSettlement"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_all_time: {
        parameters: {
            query?: {
                /** @description The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`. */
                since?: string;
                /** @description The last day, which is included. */
                until?: string;
                /** @description Games by their numbers: `3,4` or `3-7`. */
                games?: string;
                /** @description Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00. */
                period?: "tonight" | "week" | "year" | "all";
                /**
                 * @description The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
                 *     like "yesterday". Default, also for its offset: the server's.
                 */
                now?: string;
                /** @description Default: `wins`. Svarteper always goes by wins, and then by fewest losses. */
                order?: "wins" | "net_chips";
                /** @description Gives guests a place too. */
                guests?: boolean;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings for each kind of game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "players": [
                     *         "Anna",
                     *         "Bo",
                     *         "Cia"
                     *       ],
                     *       "guests": [],
                     *       "games": 1,
                     *       "summary": "1 game, 31 January 2026",
                     *       "komet": [
                     *         {
                     *           "player": "Bo",
                     *           "rank": 1,
                     *           "games": 1,
                     *           "wins": 0,
                     *           "deals": 1,
                     *           "deals_won": 1,
                     *           "net_chips": 11,
                     *           "with_star": 14,
                     *           "caught_with_comet": 0
                     *         },
                     *         {
                     *           "player": "Cia",
                     *           "rank": 2,
                     *           "games": 1,
                     *           "wins": 0,
                     *           "deals": 1,
                     *           "deals_won": 0,
                     *           "net_chips": -3,
                     *           "with_star": 0,
                     *           "caught_with_comet": 1
                     *         },
                     *         {
                     *           "player": "Anna",
                     *           "rank": 3,
                     *           "games": 1,
                     *           "wins": 0,
                     *           "deals": 1,
                     *           "deals_won": 0,
                     *           "net_chips": -18,
                     *           "with_star": -14,
                     *           "caught_with_comet": 0
                     *         }
                     *       ],
                     *       "svarteper": [],
                     *       "points": []
                     *     }
                     */
                    "application/json": components["schemas"]["AllTime"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_all_time_csv: {
        parameters: {
            query?: {
                /** @description The first day: `2026-07-12`, or as people type it. A game goes by its `played_on`. */
                since?: string;
                /** @description The last day, which is included. */
                until?: string;
                /** @description Games by their numbers: `3,4` or `3-7`. */
                games?: string;
                /** @description Tonight, this week from Monday, or this year. Each runs from 06:00 to 06:00. */
                period?: "tonight" | "week" | "year" | "all";
                /**
                 * @description The time on your own clock, such as `2026-07-12T21:30+02:00`, for `period` and for dates
                 *     like "yesterday". Default, also for its offset: the server's.
                 */
                now?: string;
                /** @description Default: `wins`. */
                order?: "wins" | "net_chips";
                /** @description Gives guests a place too. */
                guests?: boolean;
                /** @description `semicolon` suits Swedish and Norwegian Excel. Default: `comma`. */
                separator?: "comma" | "semicolon";
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The standings as CSV. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example Game,Place,Player,Games,Wins,Deals,Deals won,Net chips,Left with the comet,Losses,Points
                     *     Komet,1,Bo,1,0,1,1,11,0,,
                     *     Komet,2,Cia,1,0,1,0,-3,1,,
                     *     Komet,3,Anna,1,0,1,0,-18,0,,
                     */
                    "text/csv": string;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
    get_summaries: {
        parameters: {
            query?: {
                /** @description The tags of the parts that you have, with commas between. */
                have?: string;
            };
            header?: {
                /** @description The language of every sentence in the reply: `sv`, `nb` or `en`. Default: `en`. */
                "Accept-Language"?: components["parameters"]["Language"];
            };
            path: {
                /**
                 * @description The table's id.
                 * @example 5f1c0a9e7b3d42c6e810
                 */
                table: components["parameters"]["Table"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every part, and the data of the new ones. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "parts": [
                     *         {
                     *           "tag": "d7eb551c344126d1",
                     *           "data": "{\"table\":{\"guests\":[],\"games_started\":1,\"households\":[]}}"
                     *         },
                     *         {
                     *           "tag": "ba6521d3fdb9942f",
                     *           "data": "{\"games\":[[{\"game\":\"c47be2190d6a5f38b7a1\",\"phase\":\"between_deals\",\"seated\":[0,1,2],\"laps\":2,\"laps_done\":0,\"deals_done\":1,\"places\":[{\"player\":1,\"rank\":1,\"score\":111,\"deals\":1,\"won\":1,\"caught\":0},{\"player\":2,\"rank\":2,\"score\":97,\"deals\":1,\"won\":0,\"caught\":1},{\"player\":0,\"rank\":3,\"score\":82,\"deals\":1,\"won\":0,\"caught\":0}],\"winners\":[]},{\"number\":1,\"created_at\":\"2026-01-31T19:30:00Z\",\"setup\":{\"rules\":{\"komet\":{\"starting_chips\":100,\"stakes\":[5,4,3,2,1],\"comet_after_stop\":false,\"refill\":\"add\",\"comet_closes_stakes\":true,\"opening_star\":[0,0,0,0,0]}},\"laps\":2,\"dealer\":0,\"players\":[0,1,2]},\"roster\":[\"Anna\",\"Bo\",\"Cia\"]},{\"played_on\":null,\"note\":null,\"left_out\":false},3]]}"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Summaries"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["WatchOnly"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["StorageFailed"];
        };
    };
}
