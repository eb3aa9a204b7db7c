//! The line of orders that wait to create a payment.
//!
//! An order that joins is told at once when its turn will be, so waiting costs the store nothing.
//! With 30 creates a minute and 70 orders at once, 30 go now, 30 a minute later and 10 a minute after
//! that: each order takes over the slot of the one 30 places ahead, when the provider frees it.
//!
//! The line only decides who is next. The client's pacer still has the last word on what is sent.

use serde::{Deserialize, Serialize};

use super::{Limit, Ms, POLL_INTERVAL, Record, SECOND};

/// An order that has not come this long after its turn has lost its place.
pub(super) const PLACE_KEPT_FOR: Ms = 15 * SECOND;
/// The provider's window counts from when a request arrives, which is a little after its turn.
const TRAVEL_TIME: Ms = SECOND;

/// How an order joins the line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Join {
    /// For a buyer who is there.
    AtTheBack,
    /// For a buyer who has gone, and must not keep another waiting: only while half the slots are free.
    IfQuiet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineRequest {
    /// The same for every request about one create, so that a double click takes one place.
    pub holder: String,
    /// `None` if the order needs no place, only a serial.
    pub join: Option<Join>,
    /// Whether to give out the next `serial` for the merchant's `body`. The line's record holds that counter too.
    pub wants_serial: bool,
}

/// The answer to a [`LineRequest`]. It is empty if [`Join::IfQuiet`] found the line busy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Ticket {
    pub turn_at: Option<Ms>,
    pub serial: Option<u64>,
}

/// One of the creates that the provider allows in a window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Slot {
    holder: String,
    turn_at: Ms,
    frees_at: Ms,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The last serial that was given out.
    serial: u64,
    /// The latest holder of each slot that is not free, soonest to be free first.
    slots: Vec<Slot>,
}

impl Record for Line {}

impl Line {
    pub fn serve(&mut self, request: LineRequest, limit: Limit, now: Ms) -> Ticket {
        let taken = self.slots.iter().filter(|slot| slot.frees_at > now).count();
        if request.join == Some(Join::IfQuiet) && taken >= limit.size / 2 {
            return Ticket::default();
        }
        self.serial += u64::from(request.wants_serial);
        Ticket {
            turn_at: request.join.map(|_| self.turn_for(request.holder, limit, now)),
            serial: request.wants_serial.then_some(self.serial),
        }
    }

    fn turn_for(&mut self, holder: String, limit: Limit, now: Ms) -> Ms {
        self.slots.retain(|slot| slot.frees_at > now);
        if let Some(own) =
            self.slots.iter().find(|slot| slot.holder == holder && now <= slot.turn_at + PLACE_KEPT_FOR)
        {
            return own.turn_at;
        }
        let turn_at = if self.slots.len() < limit.size.max(1) { now } else { self.slots.remove(0).frees_at };
        // A buyer who has to wait comes back with the first poll after the turn.
        let lateness = if turn_at > now { POLL_INTERVAL } else { 0 };
        let frees_at = turn_at + lateness + TRAVEL_TIME + limit.window_ms;
        self.slots.insert(
            self.slots.partition_point(|slot| slot.frees_at <= frees_at),
            Slot { holder, turn_at, frees_at },
        );
        turn_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Limit = Limit { size: 4, window_ms: 60_000 };

    fn join(line: &mut Line, holder: impl ToString, join: Join, now: Ms) -> Option<Ms> {
        line.serve(
            LineRequest { holder: holder.to_string(), join: Some(join), wants_serial: true },
            LIMIT,
            now,
        )
        .turn_at
    }

    #[test]
    fn turns_come_in_order_of_arrival_and_within_the_limit() {
        let (mut line, mut rng, mut now) = (Line::default(), fastrand::Rng::with_seed(1), 0);
        let turns: Vec<_> = (0..2_000)
            .map(|order| {
                now += rng.i64(0..34_000);
                join(&mut line, order, Join::AtTheBack, now).unwrap()
            })
            .collect();
        assert!(turns.is_sorted());
        assert!(turns.windows(LIMIT.size + 1).all(|run| run[LIMIT.size] - run[0] > LIMIT.window_ms));
        assert_eq!((line.serial, line.slots.len() <= LIMIT.size), (2_000, true));
    }

    #[test]
    fn repeated_clicks_take_one_place() {
        let mut line = Line::default();
        for _ in 0..10 {
            assert_eq!(join(&mut line, "eager", Join::AtTheBack, 0), Some(0));
        }
        assert_eq!(join(&mut line, "next", Join::AtTheBack, 0), Some(0));
    }

    #[test]
    fn absent_buyers_leave_half_the_slots_free() {
        let mut line = Line::default();
        assert_eq!([1, 2, 3].map(|order| join(&mut line, order, Join::IfQuiet, 0)), [Some(0), Some(0), None]);
        assert_eq!(
            [4, 5, 6].map(|order| join(&mut line, order, Join::AtTheBack, 0)),
            [Some(0), Some(0), Some(61_000)]
        );
    }
}
