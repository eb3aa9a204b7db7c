//! The till's bindings. Records and visits belong to JavaScript, so a call that is cancelled leaks nothing here.

mod from_js;
pub mod json;
mod opened;

use js_sys::{Error, Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::from_js::from_js;
use super::values::to_ts;
use crate::merchant::Pacer;
use crate::till::{
    self, BookEntry, Damaged, Diagnosis, DueOrders, Errand, Event, Input, Limit, Ms, Need, OrderView,
    Purpose, Reading, Record, Roster, Serial, Settings, Step, Sum, Symptoms, Turn, Visit,
};

/// `js/till/core.ts` turns it into a `TillError`.
impl From<Damaged> for JsValue {
    fn from(_: Damaged) -> Self {
        let error = Error::new("is damaged, or was written by a newer release");
        Reflect::set(&error, &"code".into(), &"damaged".into()).map_or_else(|thrown| thrown, |_| error.into())
    }
}

/// A step, and its visit as bytes that only the core reads.
#[derive(Serialize, Tsify)]
pub struct Stepped {
    step: Step,
    #[tsify(type = "Uint8Array")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    visit: JsValue,
}

/// An answer, and the text to store first if giving it has changed the record.
#[derive(Serialize, Tsify)]
pub struct Answered<T> {
    answer: T,
    changed: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct SerialAnswer(Answered<u64>);

#[derive(Serialize, Tsify)]
pub struct RosterAnswer(Answered<Roster>);

#[derive(Deserialize, Tsify)]
pub struct Events(Vec<Event>);

#[derive(Deserialize, Tsify)]
pub struct Needs(Vec<Need>);

#[derive(Deserialize, Tsify)]
pub struct SchedulerRequest {
    limits: Vec<Limit>,
    errand: Errand,
}

#[derive(Serialize, Tsify)]
pub struct Scheduled {
    turn: Option<Turn>,
    /// Absent if the errand changed nothing that is worth storing.
    #[tsify(type = "Uint8Array | null")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pacer: JsValue,
}

fn from_ts<T: DeserializeOwned + Tsify>(value: Ts<T>) -> Result<T, JsValue> {
    Ok(from_js(value.into()).map_err(JsError::from)?)
}

fn open_or_default<R: Record + Default>(stored: Option<String>) -> Result<R, Damaged> {
    stored.as_deref().map_or_else(|| Ok(R::default()), R::open)
}

fn consult<R: Record + Serialize + Default + Clone + PartialEq, T>(
    stored: Option<String>,
    ask: impl FnOnce(&mut R) -> T,
) -> Result<Answered<T>, Damaged> {
    let before: R = open_or_default(stored)?;
    let mut after = before.clone();
    let answer = ask(&mut after);
    Ok(Answered { answer, changed: (after != before).then(|| after.to_text()) })
}

fn pack(state: &impl Serialize) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::from(&*postcard::to_allocvec(state).map_err(thrown)?))
}

fn thrown(error: postcard::Error) -> JsValue {
    JsError::new(&error.to_string()).into()
}

/// The settings as bytes, which are far cheaper to hand over with each call.
#[wasm_bindgen(js_name = packSettings)]
pub fn pack_settings(settings: Ts<Settings>) -> Result<Uint8Array, JsValue> {
    pack(&from_ts(settings)?)
}

/// A visit that has taken no step yet.
#[wasm_bindgen(js_name = newVisit)]
pub fn new_visit(
    settings: &[u8],
    order_id: String,
    purpose: Ts<Purpose>,
    now: f64,
) -> Result<Uint8Array, JsValue> {
    let settings = postcard::from_bytes(settings).map_err(thrown)?;
    pack(&Visit::new(settings, order_id, from_ts(purpose)?, now as Ms))
}

#[wasm_bindgen]
pub fn step(
    visit: &[u8],
    stored: Option<String>,
    input: Ts<Input>,
    restored_at: Option<f64>,
    now: f64,
) -> Result<Ts<Stepped>, JsValue> {
    let mut visit: Visit = postcard::from_bytes(visit).map_err(thrown)?;
    let before = stored.map(opened::open).transpose()?;
    let step = visit.step(before.as_deref(), from_ts(input)?, restored_at.map(|at| at as Ms), now as Ms);
    if let Some(write) = &step.write {
        opened::remember(write.value.clone(), write.order.clone());
    }
    to_ts(&Stepped { step, visit: pack(&visit)?.into() })
}

#[wasm_bindgen]
pub fn view(stored: String, settings: &[u8], now: f64) -> Result<Ts<OrderView>, JsValue> {
    let (order, settings) = (opened::open(stored)?, postcard::from_bytes(settings).map_err(thrown)?);
    to_ts(&till::with_present_accounts(&order, &settings).view(&settings, now as Ms))
}

#[wasm_bindgen(js_name = openEntry)]
pub fn open_entry(stored: &str) -> Result<Ts<BookEntry>, JsValue> {
    to_ts(&BookEntry::open(stored)?)
}

/// The reading as it may be stored. Throws the reason, as text, if it may not.
#[wasm_bindgen(js_name = checkReading)]
pub fn check_reading(reading: Ts<Reading>) -> Result<Ts<Reading>, JsValue> {
    to_ts(&from_ts(reading)?.checked()?)
}

#[wasm_bindgen(js_name = showsMoney)]
pub fn shows_money(reading: Ts<Reading>) -> Result<bool, JsValue> {
    Ok(from_ts(reading)?.shows_money())
}

#[wasm_bindgen(js_name = isAmount)]
pub fn is_amount(text: &str) -> bool {
    Sum::parse(text).is_some()
}

#[wasm_bindgen(js_name = isAboveZero)]
pub fn is_above_zero(text: &str) -> bool {
    Sum::parse(text).is_some_and(|sum| sum.is_positive())
}

#[wasm_bindgen]
pub fn schedule(
    pacer: Option<Vec<u8>>,
    request: Ts<SchedulerRequest>,
    now: f64,
) -> Result<Ts<Scheduled>, JsValue> {
    let SchedulerRequest { limits, errand } = from_ts(request)?;
    // A damaged record must not stop every request for good, and all that is lost with it is a minute's count.
    let mut pacer: Pacer = pacer.and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or_default();
    pacer.forget_past(now);
    let before = pacer.clone();
    let turn = till::schedule(&mut pacer, &limits, errand, now as Ms);
    to_ts(&Scheduled { turn, pacer: if pacer == before { JsValue::NULL } else { pack(&pacer)?.into() } })
}

#[wasm_bindgen(js_name = takeSerial)]
pub fn take_serial(stored: Option<String>) -> Result<Ts<SerialAnswer>, JsValue> {
    to_ts(&SerialAnswer(consult(stored, Serial::take)?))
}

#[wasm_bindgen]
pub fn note(stored: Option<String>, events: Ts<Events>, now: f64) -> Result<Ts<RosterAnswer>, JsValue> {
    let Events(events) = from_ts(events)?;
    to_ts(&RosterAnswer(consult(stored, |roster: &mut Roster| {
        events.into_iter().for_each(|event| roster.note(event, now as Ms));
        roster.clone()
    })?))
}

#[wasm_bindgen]
pub fn diagnose(roster: Ts<Roster>, symptoms: Ts<Symptoms>, now: f64) -> Result<Ts<Diagnosis>, JsValue> {
    to_ts(&till::diagnose(&from_ts(roster)?, &from_ts(symptoms)?, now as Ms))
}

#[wasm_bindgen]
pub fn shares(needs: Ts<Needs>, most: usize) -> Result<Vec<usize>, JsValue> {
    Ok(till::shares(&from_ts(needs)?.0, most))
}

#[wasm_bindgen]
pub fn plan(due: Ts<DueOrders>, most: usize) -> Result<Vec<String>, JsValue> {
    Ok(till::plan(from_ts(due)?, most))
}

#[wasm_bindgen(js_name = listingTime)]
pub fn listing_time(created_at: f64) -> f64 {
    till::listing_time(created_at as Ms) as f64
}
