//! The driver on a real browser's fetch, streams, timers and events.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use super::{Driver, Host, Signal};
use crate::wasm::payment::get;

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen(module = "/tests/watch/support/recording-host.js")]
extern "C" {
    #[wasm_bindgen(js_name = recordingHost)]
    fn recording_host(replies: &str, handle: &Function) -> Host;

    fn until(host: &Host, entry: &str) -> Promise;

    fn fire(event: &str);

    fn sleep(ms: u32) -> Promise;
}

type Handle = Closure<dyn Fn(Host, Signal, u32, JsValue)>;

struct Running {
    host: Host,
    driver: Rc<RefCell<Option<Driver>>>,
}

impl Running {
    /// Starts a driver whose requests get these `replies`, as `recording-host.js` spells them.
    fn start(replies: &str, interval: f64, max_backoff: f64, timeout: f64) -> Self {
        let driver = Driver::new(Some(max_backoff), Some(timeout), None, Some(interval), Some(interval));
        let driver = Rc::new(RefCell::new(Some(driver)));
        let shared = Rc::clone(&driver);
        let handle = Handle::new(move |host: Host, signal, serial, value| {
            if let Some(driver) = shared.borrow_mut().as_mut() {
                driver.handle(&host, signal, serial, value);
            }
        });
        let host = recording_host(replies, handle.into_js_value().unchecked_ref());
        host.callback(Signal::Resume, 0).call0(&JsValue::NULL).unwrap();
        Self { host, driver }
    }

    /// Waits for an entry of the host's log, and returns the whole log.
    async fn until(&self, entry: &str) -> String {
        until(&self.host, entry).await.unwrap().as_string().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.driver.take();
    }
}

#[wasm_bindgen_test]
async fn it_polls_until_paid_and_reads_each_reply() {
    let watch = Running::start("PENDING PENDING PAID", 20.0, 30_000.0, 10_000.0);
    // If a reply outlasts the interval, the next request starts before `watching` is logged.
    assert_eq!(
        watch.until("finished").await.replacen("watching, ", "", 1),
        "request, loading, pending 0.0000007, request, pending 0.0000007, request, paid 0.0000007, finished"
    );
}

#[wasm_bindgen_test]
async fn a_body_that_never_ends_is_aborted_and_retried() {
    let watch = Running::start("endless PAID", 20.0, 20.0, 1_000.0);
    let log = watch.until("finished").await;
    assert!(log.starts_with("request, loading, abort, retrying timeout, request"), "{log}");
}

#[wasm_bindgen_test]
async fn a_real_404_is_not_found() {
    let watch = Running::start("missing", 20.0, 20.0, 10_000.0);
    assert_eq!(watch.until("error not_found").await, "request, loading, abort, error not_found");
}

#[wasm_bindgen_test]
async fn online_cuts_a_backoff_short() {
    let watch = Running::start("broken PAID", 4_000.0, 30_000.0, 10_000.0);
    watch.until("retrying network").await;
    let backoff = get(&watch.host, "retryAt").as_f64().unwrap();
    fire("online");
    assert!(get(&watch.host, "retryAt").as_f64().unwrap() < backoff - 5_000.0);
    watch.until("finished").await;
}

#[wasm_bindgen_test]
async fn dropping_the_driver_leaves_nothing_to_call_it() {
    let watch = Running::start("PENDING", 200.0, 30_000.0, 10_000.0);
    watch.until("watching").await;
    watch.driver.take();
    let calls = get(&watch.host, "calls");
    fire("focus");
    sleep(300).await.unwrap();
    assert_eq!(get(&watch.host, "calls"), calls);
}
