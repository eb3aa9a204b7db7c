//! Opens what earlier releases stored. The rest of the till knows only today's format, and today's account names.
//!
//! The result depends on nothing but the record, so an order reads the same before and after
//! it is written back.

mod format_1;
mod format_2;

use std::borrow::Cow;

use super::order::Order;
use super::payment::Payment;
use super::reading::PaymentKey;
use super::record::{Damaged, Record};
use super::settings::Settings;

pub fn open_order(text: &str) -> Result<Order, Damaged> {
    Order::open(text).or_else(|_| {
        let order = format_2::Order::open(text).map(Order::from);
        Ok(Order { is_outdated: true, ..order.or_else(|_| format_1::Order::open(text).map(Order::from))? })
    })
}

/// Opens the record of a payment that has moved out of `order`'s, and was found under `key`.
pub fn open_retired(text: &str, key: &PaymentKey, order: &Order) -> Result<Payment, Damaged> {
    let old =
        |_| format_2::Payment::open(text).map(|old| old.upgrade(&key.account, &order.terms.price(), &[]));
    Ok(Payment { key: key.clone(), ..Payment::open(text).or_else(old)? })
}

/// The order with each former name of one of the till's accounts replaced. Its ledger entries stay as they were made.
pub fn with_present_accounts<'a>(order: &'a Order, settings: &Settings) -> Cow<'a, Order> {
    let mut accounts =
        order.payments.iter().map(|payment| &payment.key.account).chain([&order.terms.account]);
    if accounts.all(|account| settings.successor_of(account).is_none()) {
        return Cow::Borrowed(order);
    }
    let mut order = Order { is_outdated: true, ..order.clone() };
    let reported = order.reported.iter_mut().filter_map(|(_, key)| key.as_mut());
    let keys =
        order.payments.iter_mut().map(|payment| &mut payment.key).chain(&mut order.paid_by).chain(reported);
    let request = order.create.as_mut().and_then(|create| create.request_mut());
    let others = request.map(|request| &mut request.account).into_iter().chain([&mut order.terms.account]);
    for account in keys.map(|key| &mut key.account).chain(others) {
        if let Some(present) = settings.successor_of(account) {
            account.clone_from(present);
        }
    }
    Cow::Owned(order)
}
