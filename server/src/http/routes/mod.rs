//! The routes, in a file for each resource. A handler reads the request, runs one job, and replies.

mod bin;
mod bring_in;
mod choosing;
mod events;
mod export;
mod forms;
mod games;
mod health;
mod history;
mod live;
mod replies;
mod scores;
mod screens;
mod season;
mod settling;
mod tables;

pub use health::health_of;
pub use screens::{NewScreen, Screen};
pub use tables::{link, shown_table};
use utoipa_actix_web::service_config::ServiceConfig;

/// Every route of the API. The description is made from this same list. The busiest come first.
pub fn api(app: &mut ServiceConfig<'_>) {
    app.service(events::record_event)
        .service(games::get_game)
        .service(events::record_batch)
        .service(events::say)
        .service(events::get_log)
        .service(events::get_requests)
        .service(scores::get_standings)
        .service(scores::get_sheet)
        .service(scores::get_sheet_csv)
        .service(games::check_pair)
        .service(games::start_game)
        .service(history::list_games)
        .service(history::list_running_games)
        .service(live::watch_table)
        .service(tables::create_table)
        .service(tables::get_current_table)
        .service(tables::get_table)
        .service(history::list_players)
        .service(tables::get_links)
        .service(season::get_all_time)
        .service(season::get_all_time_csv)
        .service(settling::get_settlement)
        .service(settling::list_settlements)
        .service(settling::record_settlement)
        .service(settling::tick_payment)
        .service(settling::reopen_settlement)
        .service(settling::get_households)
        .service(settling::set_households)
        .service(history::get_summaries)
        .service(season::get_player_record)
        .service(games::change_game)
        .service(history::set_guest)
        .service(history::rename_player)
        .service(export::export_table)
        .service(export::import_table)
        .service(bring_in::add_games)
        .service(tables::rename_table)
        .service(tables::replace_keys)
        .service(bin::delete_game)
        .service(bin::restore_game)
        .service(bin::delete_table)
        .service(bin::restore_table)
        .service(bin::get_bin)
        .service(bin::take_back_join)
        .service(screens::create_screen)
        .service(screens::get_screen)
        .service(screens::pair_screen)
        .service(forms::list_kinds)
        .service(forms::list_lessons)
        .service(forms::compare_names)
        .service(health::get_health);
}
