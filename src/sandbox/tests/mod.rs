//! The gateways, as their clients see them.

mod dedyx;
mod dedyx_limits;
mod webhooks;
mod xh;

use serde_json::{Value, json};

use super::*;

const NOON: Millis = 1_799_582_400_000.0;

/// A client with the right keys, and its own sandbox and clock.
struct Client {
    sandbox: Sandbox,
    now: Millis,
}

impl Client {
    fn new(provider: Provider, config: Value) -> Self {
        Self { sandbox: Sandbox::new(provider, serde_json::from_value(config).unwrap()), now: NOON }
    }

    /// Dedyx's application, without nginx.
    fn dedyx() -> Self {
        Self::new(Provider::Dedyx, json!({ "nginx": false }))
    }

    /// A request such as `GET /payments`, with the keys and an empty object for a body.
    fn request(&self, line: &str) -> Request {
        let Keys { api_key, api_secret, .. } = self.sandbox.keys();
        anonymous(line).with_header("X-Api-Key", api_key).with_header("X-Api-Secret", api_secret)
    }

    fn send(&mut self, request: &Request) -> Response {
        match self.sandbox.handle(request, self.now) {
            Reply::Sent(response) => response,
            other => panic!("{other:?}"),
        }
    }

    fn call(&mut self, line: &str) -> Response {
        self.send(&self.request(line))
    }

    fn post(&mut self, path: &str, key: &str, body: &str) -> Response {
        self.send(&self.request(&format!("POST {path}")).with_header("Idempotency-Key", key).with_body(body))
    }

    /// Makes a new payment.
    fn payment(&mut self) -> Resource {
        let key = uuid(self.sandbox.resources().len());
        assert_eq!(self.post("/payments", &key, r#"{"amount": "5.00"}"#).status, 201);
        self.sandbox.resources().last().unwrap().clone()
    }

    /// How many times in a row the request is answered before a 429.
    fn admitted(&mut self, request: &Request) -> usize {
        (0..1_000).take_while(|_| self.send(request).status != 429).count()
    }
}

fn anonymous(line: &str) -> Request {
    let (method, path) = line.split_once(' ').unwrap();
    Request::new(method, &format!("/api/v1{path}")).with_body("{}")
}

fn from(address: &str, request: Request) -> Request {
    Request { address: address.into(), ..request }
}

fn uuid(number: usize) -> String {
    format!("550e8400-e29b-41d4-a716-{number:012}")
}

fn body(response: &Response) -> Value {
    serde_json::from_str(&response.body).unwrap()
}

#[test]
fn a_fault_strikes_once_and_only_some_let_the_write_through() {
    for provider in [Provider::Dedyx, Provider::Xh] {
        for (fault, seen, payments) in [
            (Fault::LostRequest, "Lost", 0),
            (Fault::LostReply, "Lost", 1),
            (Fault::Hang, "Hung", 0),
            (Fault::HangAfterWrite, "Hung", 1),
            (Fault::Unavailable, "503 application/json", 0),
            (Fault::BadGateway, "502 text/html", 0),
            (Fault::BadGatewayAfterWrite, "502 text/html", 1),
        ] {
            let mut client = Client::new(provider, json!({}));
            let create = client.request("POST /payments").with_header("Idempotency-Key", &uuid(1));
            client.sandbox.fail_next(fault);
            let reply = match client.sandbox.handle(&create, NOON) {
                Reply::Sent(reply) => format!("{} {}", reply.status, reply.header("content-type").unwrap()),
                other => format!("{other:?}"),
            };
            assert_eq!((&*reply, client.sandbox.payments().count()), (seen, payments), "{fault:?}");
            assert!(client.send(&create).status < 300);
            assert_eq!(client.sandbox.payments().count(), 1);
        }
    }
}

#[test]
fn a_run_replays_and_a_later_run_repeats_no_id() {
    let id_at = |now| Client { now, ..Client::dedyx() }.payment().id;
    assert_eq!(id_at(NOON), id_at(NOON));
    assert_ne!(id_at(NOON), id_at(NOON + 1.0));
}

#[test]
fn no_request_or_clock_causes_a_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let bodies = ["", "{}", "[]", r#"{"amount": {"a": 1}, "data": 7}"#, r#"{"data": [], "url": "https://"}"#];
    let config =
        json!({ "rateLimits": false, "nginx": false, "fields": { "id": "data.id", "status": "data.id.." } });
    for provider in [Provider::Dedyx, Provider::Xh] {
        let mut client = Client::new(provider, config.clone());
        for step in 0..20_000 {
            let id = client.sandbox.resources().last().map_or(String::new(), |last| last.id.clone());
            let words = ["payments", "merchant", "webhook", "subscriptions", "charges", "cancel", "я", &id];
            let path: Vec<_> = (0..rng.u8(1..4)).map(|_| words[rng.usize(..words.len())]).collect();
            let query = rng.choice(["", "?limit=0", "?cursor=99999999999", "?cursor=0", "?limit"]).unwrap();
            let line = format!("{} /{}{query}", rng.choice(["GET", "POST", "PUT"]).unwrap(), path.join("/"));
            client.now = rng.choice([NOON, NOON, 0.0, -1.0, 1e300, f64::NAN]).unwrap();
            let request = client.request(&line).with_header("Idempotency-Key", &uuid(step));
            assert!(client.send(&request.with_body(rng.choice(bodies).unwrap())).status < 500);
        }
        assert!(client.sandbox.payments().count() > 10);
    }
}
