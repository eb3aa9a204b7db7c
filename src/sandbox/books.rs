//! The merchant's account and what it has created: the part that both providers have in common.

use std::collections::{HashMap, VecDeque};
use std::fmt;

use serde_json::{Value, json};

use super::keys::derive;
use super::outbox::Outbox;
use super::resource::{Draft, Invalid, name};
use super::wire::iso_date;
use super::{Config, Keys, Kind, Provider, Request, Resource, Status};
use crate::Millis;

/// Why a payment's status could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeError {
    /// Nothing has this id.
    NotFound,
    /// It has this status, which rules the change out.
    Already(Status),
}

impl fmt::Display for ChangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound => f.write_str("no payment has this id"),
            Self::Already(status) => write!(f, "the payment is already {}", name(status)),
        }
    }
}

impl std::error::Error for ChangeError {}

pub(super) struct Books {
    pub config: Config,
    pub keys: Keys,
    pub outbox: Outbox,
    resources: Vec<Resource>,
    by_id: HashMap<String, usize>,
    /// Places in `resources` of the test and the live payments.
    payments: [Vec<usize>; 2],
    /// All payments live equally long, so they expire in the order of their making.
    expiring: VecDeque<(Millis, usize)>,
}

impl Books {
    pub fn new(provider: Provider, config: Config) -> Self {
        Self {
            keys: Keys::new(provider, config.webhook_secret.clone()),
            config,
            outbox: Outbox::default(),
            resources: Vec::new(),
            by_id: HashMap::new(),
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

    pub fn create(&mut self, draft: Draft, key: Option<&str>, live: bool, now: Millis) -> Resource {
        let place = self.resources.len();
        let id = derive(&format!("{} {place} {now}", self.config.seed)).to_string();
        let unique = |purpose: &str| derive(&format!("{id} {purpose}")).simple().to_string();
        let resource = Resource {
            kind: draft.kind,
            token: unique("token"),
            status: Status::Pending,
            amount: draft.amount,
            paid_amount: None,
            currency: draft.currency.unwrap_or_else(|| "USDT".into()),
            network: draft.network.unwrap_or_else(|| "TRON".into()),
            address: draft.address.unwrap_or_else(|| format!("SANDBOX0{:.26}", unique("address"))),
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
        }
        self.by_id.insert(resource.id.clone(), place);
        self.resources.push(resource.clone());
        resource
    }

    /// Moves a resource on in its life, and queues the event that says so.
    pub fn change(
        &mut self,
        id: &str,
        to: Status,
        paid: Option<&str>,
        now: Millis,
    ) -> Result<(), ChangeError> {
        let resource = &mut self.resources[*self.by_id.get(id).ok_or(ChangeError::NotFound)?];
        match (resource.status, to) {
            (Status::Pending, _) | (Status::Checking, Status::Paid | Status::Expired) => resource.status = to,
            (status, _) => return Err(ChangeError::Already(status)),
        }
        if to == Status::Paid {
            resource.paid_amount = paid.map(Into::into).or_else(|| resource.amount.clone());
        }
        let event_type = format!("{}.{}", name(resource.kind), name(to));
        let event_id = derive(&format!("{id} {event_type}")).to_string();
        let data = resource.details(&self.config);
        let body = json!({ "id": event_id, "type": event_type, "created_at": iso_date(now), "data": data });
        self.outbox.add(event_id, event_type, id, body.to_string(), now);
        Ok(())
    }

    pub fn expire_overdue(&mut self, now: Millis) {
        while let Some(&(at, place)) = self.expiring.front() {
            let Resource { id, status, .. } = &self.resources[place];
            if *status == Status::Pending
                && (now < at || self.change(&id.clone(), Status::Expired, None, at).is_err())
            {
                break;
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
        let items = places[start..end].iter().rev().map(|&place| self.resources[place].details(&self.config));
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
