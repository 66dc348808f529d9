//! The referee's tests. A file that is not listed here is not run.

mod facts;
mod notation;
mod seen;
mod table;

/// Short games that a player can check by eye. `table.rs` explains how to read them.
mod examples {
    mod corrections;
    mod described;
    mod house_rules;
    mod komet_play;
    mod komet_tally;
    mod laps;
    mod mends;
    mod moving_pairs;
    mod names;
    mod order_of_checks;
    mod points;
    mod reassigning;
    mod seating;
    mod setup;
    mod svarteper;
    mod unjoining;
    mod withdrawing;
    mod wrong_cards;
}

/// Games with real hidden hands, scored on paper without the referee's code.
mod simulation {
    mod komet;
    mod komet_cards;
    mod paper;
    mod sitting;
    mod svarteper;
    mod svarteper_cards;
    mod wrong_entries;
}

/// What must hold whatever the table says.
mod properties {
    mod chatter;
    mod clean_copy;
    mod corrections;
    mod evening;
    mod fuzz;
    mod log;
    mod mends;
    mod taking_back;
}
