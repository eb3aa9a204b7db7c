//! What a provider keeps for one merchant: settings, keys, payments and webhook events.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use super::keys::derive;
use super::outbox::Outbox;
use super::resource::{Draft, Invalid, name};
use super::view::View;
use super::wire::iso_date;
use super::{Change, ChangeError, Config, Keys, Kind, Provider, Request, Resource, Status, Wallet};
use crate::Millis;

pub(super) struct Database {
    pub config: Config,
    pub wallet: Wallet,
    pub keys: Keys,
    pub outbox: Outbox,
    resources: Vec<Resource>,
    // Each `usize` below is a place in `resources`.
    by_id: HashMap<String, usize>,
    by_token: HashMap<String, usize>,
    /// The payments of test mode, and those of live mode.
    payments: [Vec<usize>; 2],
    /// All payments live equally long, so they expire in the order of their making.
    expiring: VecDeque<(Millis, usize)>,
}

impl Database {
    pub fn new(provider: Provider, config: Config) -> Self {
        Self {
            keys: Keys::new(provider, config.webhook_secret.clone()),
            config,
            wallet: Wallet::default(),
            outbox: Outbox::default(),
            resources: Vec::new(),
            by_id: HashMap::new(),
            by_token: HashMap::new(),
            payments: Default::default(),
            expiring: VecDeque::new(),
        }
    }

    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    pub fn get(&self, id: &str) -> Option<&Resource> {
        self.resources.get(*self.by_id.get(id)?)
    }

    pub fn payment_by_token(&self, token: &str) -> Option<&Resource> {
        self.resources.get(*self.by_token.get(token)?)
    }

    pub fn view(&self) -> View<'_> {
        View { config: &self.config, wallet: &self.wallet }
    }

    /// The address that a new payment will have, unless it is to get one of its own.
    pub fn address_for(&self, draft: &Draft) -> Option<String> {
        draft.address.as_ref().or(self.wallet.address.as_ref()).cloned()
    }

    pub fn create(&mut self, draft: Draft, key: Option<&str>, live: bool, now: Millis) -> Resource {
        let place = self.resources.len();
        let id = derive(&format!("{} {place} {now}", self.config.seed)).to_string();
        let unique = |purpose: &str| derive(&format!("{id} {purpose}")).simple().to_string();
        let address = self.address_for(&draft);
        let resource = Resource {
            kind: draft.kind,
            token: unique("token"),
            status: Status::Pending,
            amount: draft.amount,
            paid_amount: None,
            currency: draft.currency.unwrap_or_else(|| "USDT".into()),
            network: draft.network.unwrap_or_else(|| "TRON".into()),
            address: address.unwrap_or_else(|| format!("SANDBOX0{:.26}", unique("address"))),
            created_at: now,
            expires_at: (draft.kind == Kind::Payment).then_some(now + self.config.lifetime_ms),
            live,
            idempotency_key: key.map(Into::into),
            request_body: draft.body.into(),
            id,
        };
        if let Some(expires_at) = resource.expires_at {
            self.expiring.push_back((expires_at, place));
            self.payments[usize::from(live)].push(place);
            self.by_token.insert(resource.token.clone(), place);
        }
        self.by_id.insert(resource.id.clone(), place);
        self.resources.push(resource.clone());
        resource
    }

    /// Moves a resource on in its life, and queues the event that says so.
    pub fn change(&mut self, id: &str, change: Change, now: Millis) -> Result<(), ChangeError> {
        let place = *self.by_id.get(id).ok_or(ChangeError::NotFound)?;
        let event = change.apply_to(&mut self.resources[place])?;
        let resource = &self.resources[place];
        let event_type = format!("{}.{event}", name(resource.kind));
        // Money can arrive more than once, and each such event needs an id of its own.
        let repeats = self.outbox.events_of(id).filter(|earlier| earlier.event_type == event_type).count();
        let suffix = if repeats == 0 { String::new() } else { format!(" {repeats}") };
        let event_id = derive(&format!("{id} {event_type}{suffix}")).to_string();
        let data = self.view().details(resource);
        let body = json!({ "id": event_id, "type": event_type, "created_at": iso_date(now), "data": data });
        self.outbox.add(event_id, event_type, id, body.to_string(), now);
        Ok(())
    }

    pub fn expire_overdue(&mut self, now: Millis) {
        while let Some(&(at, place)) = self.expiring.front() {
            let Resource { id, status, .. } = &self.resources[place];
            if *status == Status::Pending {
                if now < at {
                    break;
                }
                // A pending payment can always expire, so this cannot fail.
                _ = self.change(&id.clone(), Change::Expire, at);
            }
            self.expiring.pop_front();
        }
    }

    pub fn next_expiry(&self) -> Option<Millis> {
        self.expiring.front().map(|&(at, _)| at)
    }

    /// One page of one mode's payments, newest first, as `{ items, next_cursor }`.
    pub fn page(&self, paging: Paging, live: bool) -> Value {
        let places = &self.payments[usize::from(live)];
        let end = paging.cursor.unwrap_or(usize::MAX).min(places.len());
        let start = end.saturating_sub(paging.limit);
        let items = places[start..end].iter().rev().map(|&place| self.view().details(&self.resources[place]));
        json!({ "items": items.collect::<Value>(), "next_cursor": (start > 0).then(|| start.to_string()) })
    }
}

/// The query of a list.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    limit: usize,
    /// How many of the oldest payments are still to be listed. New ones do not shift it.
    cursor: Option<usize>,
}

impl Paging {
    pub fn read(request: &Request) -> Result<Self, Invalid> {
        let limit =
            request.query("limit").unwrap_or("50").parse().ok().filter(|limit| (1..=100).contains(limit));
        let cursor = request.query("cursor").map(str::parse).transpose();
        Ok(Self {
            limit: limit.ok_or_else(|| Invalid::new("limit", "The limit must be from 1 to 100"))?,
            cursor: cursor.map_err(|_| Invalid::new("cursor", "The cursor must be a page's next_cursor"))?,
        })
    }
}
