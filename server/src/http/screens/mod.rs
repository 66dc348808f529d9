//! Screens that wait to be given a table, such as a television with no keyboard.
//!
//! A screen shows a short code and keeps a long secret. The code only says where to send a watch
//! key, and the secret alone fetches it, so guessing a code yields no key. Nothing here is stored.

mod code;
mod refusal;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

pub use code::Code;
use kortbord_core::id::Id;
pub use refusal::Refusal;

use super::rate_limit::RateLimit;
use crate::keys::Hash;
use crate::limits::{
    MAX_SCREENS, MAX_SCREENS_PER_ADDRESS, SCREEN_CODE_LIFE, WAIT_AFTER_WRONG_CODES,
    WRONG_CODES_PER_MINUTE,
};

/// A screen that is paired in its code's last moment still has this long to ask.
const TIME_TO_FETCH: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub table: Id,
    pub watch_key: String,
}

struct Screen {
    secret: Hash,
    address: IpAddr,
    ends: Instant,
    pairing: Option<Pairing>,
}

pub struct Screens {
    by_code: HashMap<Code, Screen>,
    wrong_codes: RateLimit,
    /// When each address that has used up its wrong codes may try again.
    barred: HashMap<IpAddr, Instant>,
}

impl Default for Screens {
    fn default() -> Screens {
        let wrong_codes = RateLimit::per_minute(WRONG_CODES_PER_MINUTE);
        Screens { by_code: HashMap::new(), wrong_codes, barred: HashMap::new() }
    }
}

impl Screens {
    /// A code that no other screen has, for the screen whose secret has this hash.
    pub fn add(&mut self, secret: Hash, address: IpAddr, now: Instant) -> Result<Code, Refusal> {
        self.by_code.retain(|_, screen| screen.ends > now);
        let wait = |most: usize, counts: &dyn Fn(&Screen) -> bool| {
            let ends = self.by_code.values().filter(|it| counts(it)).map(|it| it.ends);
            ends.clone().min().filter(|_| ends.count() >= most).map(|first| first - now)
        };
        let own = wait(MAX_SCREENS_PER_ADDRESS, &|screen| screen.address == address);
        if let Some(wait) = own.or_else(|| wait(MAX_SCREENS, &|_| true)) {
            return Err(Refusal::TooManyScreens(wait));
        }
        let mut code = Code::random();
        while self.by_code.contains_key(&code) {
            code = Code::random();
        }
        let ends = now + SCREEN_CODE_LIFE;
        self.by_code.insert(code, Screen { secret, address, ends, pairing: None });
        Ok(code)
    }

    /// A wrong secret is answered as an unknown code is, so asking does not tell which codes live.
    pub fn ask(&self, code: Code, secret: Hash, now: Instant) -> Result<Option<Pairing>, Refusal> {
        let screen = self.by_code.get(&code).filter(|it| it.ends > now && it.secret == secret);
        screen.map(|screen| screen.pairing.clone()).ok_or(Refusal::Expired)
    }

    /// The first table to name a code keeps the screen, and may name it again.
    pub fn pair(
        &mut self,
        code: Code,
        pairing: Pairing,
        address: IpAddr,
        now: Instant,
    ) -> Result<(), Refusal> {
        // A right code must wait too, or the limit would stop no guessing.
        self.barred.retain(|_, until| *until > now);
        if let Some(&until) = self.barred.get(&address) {
            return Err(Refusal::TooManyGuesses(until - now));
        }
        let is_free = |it: &Screen| it.pairing.as_ref().is_none_or(|it| it.table == pairing.table);
        let Some(screen) = self.by_code.get_mut(&code).filter(|it| it.ends > now && is_free(it))
        else {
            if self.wrong_codes.count(address).unwrap_or(0) == 0 {
                self.barred.insert(address, now + WAIT_AFTER_WRONG_CODES);
            }
            return Err(Refusal::WrongCode);
        };
        if screen.pairing.replace(pairing).is_none() {
            screen.ends = screen.ends.max(now + TIME_TO_FETCH);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::net::Ipv4Addr;

    use super::*;
    use crate::keys::random;

    const HOME: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
    const SECOND: Duration = Duration::from_secs(1);

    fn pairing() -> Pairing {
        Pairing { table: random(), watch_key: "key".to_owned() }
    }

    #[test]
    fn a_code_runs_out_but_a_screen_paired_in_time_gets_its_table() {
        let (mut screens, secret, start) = (Screens::default(), random(), Instant::now());
        let [late, in_time] = [(); 2].map(|()| screens.add(secret, HOME, start).unwrap());
        let (end, table) = (start + SCREEN_CODE_LIFE, pairing());
        assert_eq!(screens.pair(in_time, table.clone(), HOME, end - SECOND), Ok(()));
        assert_eq!(screens.ask(late, secret, end - SECOND), Ok(None));
        assert_eq!(screens.ask(late, secret, end), Err(Refusal::Expired));
        assert_eq!(screens.pair(late, table.clone(), HOME, end), Err(Refusal::WrongCode));
        // Pairing again does not keep it alive.
        assert_eq!(screens.pair(in_time, table.clone(), HOME, end + 30 * SECOND), Ok(()));
        assert_eq!(screens.ask(in_time, secret, end + 30 * SECOND), Ok(Some(table)));
        assert_eq!(screens.ask(in_time, secret, end + TIME_TO_FETCH), Err(Refusal::Expired));
    }

    #[test]
    fn an_address_that_has_guessed_too_often_may_pair_after_a_minute() {
        let (mut screens, start) = (Screens::default(), Instant::now());
        let code = screens.add(random(), HOME, start).unwrap();
        let wrong = std::iter::repeat_with(Code::random).find(|&other| other != code).unwrap();
        for _ in 0..WRONG_CODES_PER_MINUTE.get() {
            assert_eq!(screens.pair(wrong, pairing(), HOME, start), Err(Refusal::WrongCode));
        }
        let mut pair_at = |second| screens.pair(code, pairing(), HOME, start + second * SECOND);
        assert_eq!(pair_at(45), Err(Refusal::TooManyGuesses(15 * SECOND)));
        assert_eq!(pair_at(60), Ok(()));
    }

    #[test]
    fn a_full_server_has_room_again_when_codes_run_out() {
        let (mut screens, start) = (Screens::default(), Instant::now());
        let addresses = (1..=MAX_SCREENS as u32).map(|it| Ipv4Addr::from_bits(it).into());
        let codes: HashSet<_> =
            addresses.map(|it| screens.add(random(), it, start).unwrap()).collect();
        assert_eq!(codes.len(), MAX_SCREENS);
        let refused = screens.add(random(), HOME, start + SECOND);
        assert_eq!(refused, Err(Refusal::TooManyScreens(SCREEN_CODE_LIFE - SECOND)));
        screens.add(random(), HOME, start + SCREEN_CODE_LIFE).unwrap();
        assert_eq!(screens.by_code.len(), 1);
    }
}
