//! Opens an order's record. A visit's steps follow one another, so it is nearly always the one last opened or made.

use std::cell::RefCell;
use std::rc::Rc;

use crate::till::{Damaged, Order, open_order};

thread_local! {
    static LATEST: RefCell<Option<(String, Rc<Order>)>> = const { RefCell::new(None) };
}

/// The order that `text` holds.
pub fn open(text: String) -> Result<Rc<Order>, Damaged> {
    let known = LATEST.with_borrow(|latest| {
        latest.as_ref().filter(|(latest, _)| *latest == text).map(|(_, order)| order.clone())
    });
    known.map_or_else(|| open_order(&text).map(|order| remember(text, order)), Ok)
}

pub fn remember(text: String, order: Order) -> Rc<Order> {
    let order = Rc::new(order);
    LATEST.set(Some((text, order.clone())));
    order
}
