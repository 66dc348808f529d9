//! Black-box tests of the two real programs. A file that is not listed here is not run.

mod api;
mod description;
mod docs;
mod harness;
mod kort;
mod layout;
mod storage;
