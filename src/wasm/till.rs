//! The till's bindings. Records and visits belong to JavaScript, so nothing stays behind in this module's memory.

use serde::{Deserialize, Serialize};
use tsify::{JsValueSerdeExt, Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::till::{
    self, Budget, DueOrders, Input, Limit, Line, LineRequest, Ms, Permission, Purpose, Record, Refusal,
    Settings, Share, Step, Ticket, Visit,
};

impl From<Refusal> for JsValue {
    fn from(Refusal(reason): Refusal) -> Self {
        js_sys::TypeError::new(&format!("tillwatch: {reason}")).into()
    }
}

/// An answer, and the text to store first if giving it has changed the record.
#[derive(Serialize, Tsify)]
pub struct Answered<T> {
    answer: T,
    changed: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct LineAnswer(Answered<Ticket>);

#[derive(Serialize, Tsify)]
pub struct BudgetAnswer(Answered<Permission>);

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BudgetRequest {
    payment_id: String,
    share: Share,
    limits: Vec<Limit>,
    /// When the visit, or the run of `reconcile` that it is part of, began.
    since: Ms,
}

fn consult<R: Record + Default + Clone + PartialEq, T>(
    stored: Option<String>,
    ask: impl FnOnce(&mut R) -> T,
) -> Result<Answered<T>, Refusal> {
    let before = stored.as_deref().map_or_else(|| Ok(R::default()), R::open)?;
    let mut after = before.clone();
    let answer = ask(&mut after);
    Ok(Answered { answer, changed: (after != before).then(|| after.to_text()) })
}

fn thrown(error: impl std::error::Error) -> JsValue {
    JsError::from(error).into()
}

/// A visit that has taken no step yet.
#[wasm_bindgen(js_name = newVisit, unchecked_return_type = "unknown")]
pub fn new_visit(settings: Ts<Settings>, purpose: Ts<Purpose>, now: f64) -> Result<JsValue, JsError> {
    Ok(JsValue::from_serde(&Visit::new(settings.to_rust()?, purpose.to_rust()?, now as Ms))?)
}

#[wasm_bindgen]
pub fn step(
    #[wasm_bindgen(unchecked_param_type = "unknown")] visit: JsValue,
    stored: Option<String>,
    input: Ts<Input>,
    now: f64,
) -> Result<Ts<Step>, JsValue> {
    let (visit, input) = (visit.into_serde::<Visit>().map_err(thrown)?, input.to_rust().map_err(thrown)?);
    visit.step(stored.as_deref(), input, now as Ms)?.into_ts().map_err(thrown)
}

#[wasm_bindgen(js_name = askLine)]
pub fn ask_line(
    stored: Option<String>,
    request: Ts<LineRequest>,
    limit: Ts<Limit>,
    now: f64,
) -> Result<Ts<LineAnswer>, JsValue> {
    let (request, limit) = (request.to_rust().map_err(thrown)?, limit.to_rust().map_err(thrown)?);
    LineAnswer(consult(stored, |line: &mut Line| line.serve(request, limit, now as Ms))?)
        .into_ts()
        .map_err(thrown)
}

#[wasm_bindgen(js_name = askBudget)]
pub fn ask_budget(
    stored: Option<String>,
    request: Ts<BudgetRequest>,
    now: f64,
) -> Result<Ts<BudgetAnswer>, JsValue> {
    let BudgetRequest { payment_id, share, limits, since } = request.to_rust().map_err(thrown)?;
    let ask = |budget: &mut Budget| budget.ask(&payment_id, share, &limits, since, now as Ms);
    BudgetAnswer(consult(stored, ask)?).into_ts().map_err(thrown)
}

#[wasm_bindgen]
pub fn plan(due: Ts<DueOrders>, most: usize) -> Result<Vec<String>, JsError> {
    Ok(till::plan(due.to_rust()?, most))
}
