//! A stand-in for the Dedyx and xh gateways, which enforces the rules that their documentation gives.
//!
//! The pages that we have give no bodies, so those are assumed, and [`Config`] overrides them. The
//! limiters here are written apart from the clients' pacing, so that one mistake cannot hide another.
//! No request costs more as payments accumulate. Every `now` is in epoch milliseconds.
//!
//! ```
//! use tillwatch::sandbox::{Config, Fault, Provider, Reply, Request, Sandbox};
//!
//! let mut sandbox = Sandbox::new(Provider::Dedyx, Config::default());
//! let create = Request::new("POST", "/api/v1/payments")
//!     .with_header("X-API-Key", &sandbox.keys().api_key)
//!     .with_header("Idempotency-Key", "order-1")
//!     .with_body(r#"{"amount": "12.50"}"#);
//!
//! sandbox.fail_next(Fault::LostReply);
//! assert_eq!(sandbox.handle(&create, 0.0), Reply::Lost);
//! assert!(matches!(sandbox.handle(&create, 500.0), Reply::Sent(response) if response.status == 201));
//! assert_eq!(sandbox.payments().count(), 1);
//! ```

mod change;
mod config;
mod database;
mod dedyx;
mod fault;
mod keys;
mod nginx;
mod outbox;
mod resource;
#[cfg(test)]
mod tests;
mod view;
mod wallet;
mod window;
mod wire;
mod xh;

use std::collections::VecDeque;

pub use change::{Change, ChangeError};
pub use config::{Access, Account, Config, Cors, Provider};
pub use fault::Fault;
pub use keys::Keys;
pub use outbox::{Delivery, Event};
pub use resource::{Kind, Resource, Status};
pub use wallet::Wallet;
pub use wire::{Reply, Request, Response};
#[cfg(feature = "wasm-sandbox")]
pub(crate) use xh::MAX_BODY_BYTES;

use self::{database::Database, dedyx::Dedyx, nginx::Nginx, xh::Xh};
use crate::Millis;

/// One provider's gateway, with one merchant's account.
pub struct Sandbox {
    db: Database,
    nginx: Option<Nginx>,
    application: Application,
    faults: VecDeque<Fault>,
}

enum Application {
    Dedyx(Dedyx),
    Xh(Xh),
}

impl Sandbox {
    /// A gateway with no payments yet.
    pub fn new(provider: Provider, config: Config) -> Self {
        Self {
            nginx: (provider == Provider::Dedyx && config.nginx).then(|| Nginx::new(config.latency_ms)),
            application: match provider {
                Provider::Dedyx => Application::Dedyx(Dedyx::default()),
                Provider::Xh => Application::Xh(Xh::default()),
            },
            db: Database::new(provider, config),
            faults: VecDeque::new(),
        }
    }

    /// The same gateway, with one address for all payments, a memo or a wallet link.
    pub fn with_wallet(mut self, wallet: Wallet) -> Self {
        self.db.wallet = wallet;
        self
    }

    /// Answers a request. After a [`Reply::Hung`], call [`hang_up`](Self::hang_up) when the client gives up.
    pub fn handle(&mut self, request: &Request, now: Millis) -> Reply {
        self.advance(now);
        let mut reply = self.reply_to(request, now);
        match (&mut reply, &mut self.nginx) {
            (Reply::Sent(response), _) => response.headers.push(("Date", wire::http_date(now))),
            (Reply::Hung, Some(nginx)) => nginx.hold(&request.address),
            _ => {}
        }
        reply
    }

    fn reply_to(&mut self, request: &Request, now: Millis) -> Reply {
        if self.nginx.as_mut().is_some_and(|nginx| !nginx.admit(request, now)) {
            return Reply::Sent(nginx::error_page(429, "Too Many Requests"));
        }
        let Some(fault) = self.faults.pop_front() else {
            return Reply::Sent(self.serve(request, now));
        };
        if fault.lets_the_request_through() {
            self.serve(request, now);
        }
        match fault {
            Fault::Hang | Fault::HangAfterWrite => Reply::Hung,
            Fault::BadGateway | Fault::BadGatewayAfterWrite => {
                Reply::Sent(nginx::error_page(502, "Bad Gateway"))
            }
            Fault::Unavailable => Reply::Sent(match &mut self.application {
                Application::Dedyx(_) => dedyx::unavailable(),
                Application::Xh(xh) => xh.unavailable(request, now),
            }),
            _ => Reply::Lost,
        }
    }

    fn serve(&mut self, request: &Request, now: Millis) -> Response {
        match &mut self.application {
            Application::Dedyx(dedyx) => dedyx.serve(&mut self.db, request, now),
            Application::Xh(xh) => xh.serve(&mut self.db, request, now),
        }
    }

    /// Closes one hung request from `address`. Until then it holds one of the 30 connections that nginx allows.
    pub fn hang_up(&mut self, address: &str) {
        if let Some(nginx) = &mut self.nginx {
            nginx.release(address);
        }
    }

    /// Queues a fault for the next request that nginx admits, or for the next webhook event.
    pub fn fail_next(&mut self, fault: Fault) {
        let queue = if fault.is_for_a_webhook() { &mut self.db.outbox.faults } else { &mut self.faults };
        queue.push_back(fault);
    }

    /// The keys that are valid now. The first ones are the same in every run.
    pub fn keys(&self) -> &Keys {
        &self.db.keys
    }

    /// Revokes the API keys and issues new ones, as a provider's dashboard would.
    pub fn rotate_keys(&mut self) {
        self.db.keys.rotate_api_keys();
    }

    /// What the provider's operator has decided about the account.
    pub fn account_mut(&mut self) -> &mut Account {
        &mut self.db.config.account
    }

    /// Everything that requests have created, oldest first, as of the last call that gave the time.
    pub fn resources(&self) -> &[Resource] {
        self.db.resources()
    }

    /// The payment, or other resource, with this id.
    pub fn resource(&self, id: &str) -> Option<&Resource> {
        self.db.get(id)
    }

    /// The [`resources`](Self::resources) that are payments.
    pub fn payments(&self) -> impl Iterator<Item = &Resource> {
        self.resources().iter().filter(|resource| resource.kind == Kind::Payment)
    }

    /// Makes something happen to a payment, and queues the webhook event that tells of it.
    pub fn change(&mut self, id: &str, change: Change, now: Millis) -> Result<(), ChangeError> {
        self.advance(now);
        self.db.change(id, change, now)
    }

    /// The buyer's money was seen, and is being confirmed. The payment no longer expires by itself.
    pub fn check(&mut self, id: &str, now: Millis) -> Result<(), ChangeError> {
        self.change(id, Change::Check, now)
    }

    /// The buyer has paid `amount`, or else what was asked.
    pub fn pay(&mut self, id: &str, amount: Option<&str>, now: Millis) -> Result<(), ChangeError> {
        self.change(id, Change::Pay { amount: amount.map(Into::into), currency: None, late: false }, now)
    }

    /// Ends a payment unpaid, ahead of its time.
    pub fn expire(&mut self, id: &str, now: Millis) -> Result<(), ChangeError> {
        self.change(id, Change::Expire, now)
    }

    /// Expires the payments whose time is up.
    pub fn advance(&mut self, now: Millis) {
        self.db.expire_overdue(now);
    }

    /// Every webhook event so far, oldest first.
    pub fn events(&self) -> &[Event] {
        self.db.outbox.events()
    }

    /// Takes a webhook that is due. Sign it, post it, and [`report`](Self::report) how that went.
    pub fn next_delivery(&mut self, now: Millis) -> Option<Delivery> {
        self.advance(now);
        let Database { outbox, config, keys, .. } = &mut self.db;
        outbox.take_due(config.webhook_url.as_deref()?, &keys.webhook_secret, now)
    }

    /// Records the status that a delivery got, or `None` for no reply. Anything but a 2xx is sent again later.
    pub fn report(&mut self, event_id: &str, status: Option<u16>, now: Millis) {
        self.db.outbox.report(event_id, status, &self.db.config.redelivery_delays_ms, now);
    }

    /// When [`next_delivery`](Self::next_delivery) may next have something.
    pub fn next_wake(&self) -> Option<Millis> {
        self.db.config.webhook_url.as_ref()?;
        [self.db.next_expiry(), self.db.outbox.next_due()].into_iter().flatten().reduce(f64::min)
    }
}

/// Stands in for the provider's own page, so that a `payment_url` leads somewhere.
fn payment_page(db: &Database, request: &Request) -> Response {
    let payment = request.path().strip_prefix("/pay/").and_then(|token| db.payment_by_token(token));
    let (status, text) = payment.map_or((404, "Not Found".into()), |payment| {
        (200, format!("Sandbox payment {}\n{:#}\n", payment.id, db.view().public(payment)))
    });
    Response::new(status, "text/plain; charset=utf-8", text)
}
