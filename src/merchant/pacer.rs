//! Keeps one client's requests within the provider's limits.
//!
//! An attempt takes a slot in each of its buckets when it is sent, and the slot frees one window after
//! the attempt ends. Wherever the provider's window starts, and however long the request took to get
//! there, no window then sees too many. A waiting call owns nothing here, so it may vanish at any moment.

use super::table::Limit;
use crate::Millis;

/// No documented window is longer, and one absurd header must not disable a client for good.
const LONGEST_HOLD: Millis = 3_600_000.0;

/// The recent requests of one client, for one provider. Its size does not depend on their number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pacer {
    buckets: Vec<Bucket>,
}

#[derive(Clone, Debug, PartialEq)]
struct Bucket {
    id: u8,
    held_until: Millis,
    /// How many calls were given a turn since a slot was last taken.
    queued: usize,
    /// When each slot frees, soonest first.
    slots: Vec<Millis>,
}

impl Pacer {
    /// The soonest that a request could go. If that is `now`, it may.
    pub(super) fn opening(&mut self, limits: &[Limit], now: Millis) -> Millis {
        limits.iter().map(|limit| self.bucket(limit).turn(limit, 0, now)).fold(now, Millis::max)
    }

    /// When a call that has already lost a race for a slot should try again.
    ///
    /// If all such calls woke at every opening, the work would grow with the square of their number. So
    /// each is sent to a later opening than the one before it. That reserves nothing, and holds up no
    /// new call.
    pub(super) fn queue(&mut self, limits: &[Limit], now: Millis) -> Millis {
        let mut latest = now;
        for limit in limits {
            let bucket = self.bucket(limit);
            let turn = bucket.turn(limit, bucket.queued, now);
            // A call that waits longer for its own bucket is not in line for a shared one.
            if turn >= latest {
                bucket.queued += 1;
                latest = turn;
            }
        }
        latest
    }

    /// Takes the slots of an attempt that will have ended by `due`, even if it never says so.
    pub(super) fn take(&mut self, limits: &[Limit], due: Millis) {
        for limit in limits {
            let bucket = self.bucket(limit);
            bucket.queued = 0;
            bucket.set(0, due + limit.window);
        }
    }

    /// Notes that the attempt that was `due` ended at `now`.
    pub(super) fn settle(&mut self, limits: &[Limit], due: Millis, now: Millis) {
        for limit in limits {
            let bucket = self.bucket(limit);
            // Its slot is gone only if the process was frozen for a whole window. Then it takes a new one.
            let slot = bucket.slots.iter().position(|&frees| frees == due + limit.window).unwrap_or(0);
            bucket.set(slot, now + limit.window);
        }
    }

    /// Stops an endpoint's own bucket, which other clients have evidently been using too.
    pub(super) fn hold(&mut self, limits: &[Limit], wait: Millis, now: Millis) {
        if let Some(own) = limits.first() {
            let bucket = self.bucket(own);
            bucket.held_until = bucket.held_until.max(now + wait.min(LONGEST_HOLD));
        }
    }

    fn bucket(&mut self, limit: &Limit) -> &mut Bucket {
        let at = self.buckets.iter().position(|bucket| bucket.id == limit.id).unwrap_or_else(|| {
            let slots = vec![Millis::MIN; limit.size];
            self.buckets.push(Bucket { id: limit.id, held_until: Millis::MIN, queued: 0, slots });
            self.buckets.len() - 1
        });
        &mut self.buckets[at]
    }
}

impl Bucket {
    /// The soonest that a request could go with so many `ahead` of it.
    fn turn(&self, limit: &Limit, ahead: usize, now: Millis) -> Millis {
        let frees = self.slots.get(limit.size - limit.admits + ahead % limit.admits).map_or(now, |&at| at);
        // An attempt in flight may end at once, and nobody would wake the sleepers to say so.
        let frees = frees.max(now).min(now + limit.window);
        frees.max(self.held_until) + (ahead / limit.admits) as f64 * limit.window
    }

    fn set(&mut self, slot: usize, frees: Millis) {
        self.slots.remove(slot);
        self.slots.insert(self.slots.partition_point(|&other| other < frees), frees);
    }
}

/// A pacer as plain numbers, which JavaScript can own and collect.
#[cfg(any(feature = "wasm-merchant", test))]
impl Pacer {
    pub(crate) fn pack(&self) -> Vec<f64> {
        let mut packed = Vec::new();
        for Bucket { id, held_until, queued, slots } in &self.buckets {
            packed.extend([f64::from(*id), *held_until, *queued as f64, slots.len() as f64]);
            packed.extend(slots);
        }
        packed
    }

    pub(crate) fn unpack(mut packed: &[f64]) -> Self {
        let mut buckets = Vec::new();
        while let &[id, held_until, queued, size, ref rest @ ..] = packed
            && let Some((slots, rest)) = rest.split_at_checked(size as usize)
        {
            buckets.push(Bucket { id: id as u8, held_until, queued: queued as usize, slots: slots.into() });
            packed = rest;
        }
        Self { buckets }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: &[Limit] = &[Limit::new(0, 5, 10), Limit::new(1, 2, 1)];

    #[test]
    fn no_window_sees_too_many_however_late_each_request_arrives() {
        const TIMEOUT: Millis = 3_000.0;
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut pacer, mut arrivals, mut in_flight) = (Pacer::default(), Vec::new(), Vec::new());
        for now in (0..20_000).map(|tick| f64::from(tick) * 100.0) {
            for (due, _) in in_flight.extract_if(.., |&mut (_, end)| end <= now) {
                pacer.settle(LIMITS, due, now);
            }
            while pacer.opening(LIMITS, now) <= now {
                pacer.take(LIMITS, now + TIMEOUT);
                let arrival = now + rng.f64() * TIMEOUT;
                arrivals.push(arrival);
                // The others are cancelled, and never report back.
                in_flight.extend(rng.bool().then_some((now + TIMEOUT, arrival)));
            }
            pacer = Pacer::unpack(&pacer.pack());
        }
        arrivals.sort_by(f64::total_cmp);
        assert!(arrivals.len() > 700, "{}", arrivals.len());
        for limit in LIMITS {
            assert!(arrivals.windows(limit.size + 1).all(|run| run[limit.size] - run[0] >= limit.window));
        }
    }

    #[test]
    fn an_absurd_hold_ends_after_an_hour() {
        let mut pacer = Pacer::default();
        pacer.hold(LIMITS, Millis::INFINITY, 0.0);
        assert_eq!((pacer.opening(LIMITS, 0.0), pacer.opening(&LIMITS[1..], 0.0)), (LONGEST_HOLD, 0.0));
    }
}
