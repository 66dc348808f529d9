//! What every route can reach.

use std::path::Path;
use std::sync::Arc;

use actix_web::{HttpRequest, web};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::admission::Admission;
use super::screens::Screens;
use super::spool::Spool;
use crate::address::Address;
use crate::limits::MAX_GAMES_IN_EXPORTS;
use crate::service::Service;
use crate::settings::Settings;

pub struct Context {
    pub(super) service: Service,
    pub(super) address: Address,
    pub(super) admission: Admission,
    pub(super) screens: Mutex<Screens>,
    /// Bounds the memory that exports take until they are sent. It counts games.
    pub(super) exports: Arc<Semaphore>,
    pub(super) spool: Spool,
}

impl Context {
    pub fn new(service: Service, address: Address, settings: &Settings, folder: &Path) -> Context {
        Context {
            service,
            address,
            admission: Admission::new(settings),
            screens: Mutex::default(),
            exports: Arc::new(Semaphore::new(MAX_GAMES_IN_EXPORTS)),
            spool: Spool::new(folder),
        }
    }

    pub(super) fn of(request: &HttpRequest) -> &web::Data<Context> {
        request.app_data().expect("set at start-up")
    }
}
