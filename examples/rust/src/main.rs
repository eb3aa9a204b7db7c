//! A server that verifies Standard Webhooks. It reads `TILLWATCH_SECRET`, and `PORT` (3000 by default).
//!
//! With that secret set in both terminals, `cargo run` starts it and
//! `npx tillwatch send http://127.0.0.1:3000/webhook` sends it an event.

use std::env;
use std::error::Error;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Router, routing::post};
use tillwatch::webhook::{Scheme, Secret, Settings, Verifier};

async fn webhook(
    State(verifier): State<Arc<Verifier>>,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, String) {
    // A header may be sent more than once, with a signature for each secret.
    let header = |name: &str| {
        let values: Vec<_> = headers.get_all(name).iter().filter_map(|value| value.to_str().ok()).collect();
        (!values.is_empty()).then(|| values.join(", "))
    };
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as f64;
    match verifier.verify_delivery(header, &body, now) {
        // Act on `delivery.body` here. Record `delivery.id` in the same transaction, so that a repeat does nothing.
        Ok(delivery) => (StatusCode::OK, format!("verified {}", delivery.id.unwrap_or_default())),
        Err(refusal) => (StatusCode::UNAUTHORIZED, refusal.code().into()),
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let secret = env::var("TILLWATCH_SECRET").or(Err("set TILLWATCH_SECRET to the webhook secret"))?;
    let scheme = Scheme::preset("standard").ok_or("there is no such preset")?;
    let verifier = Verifier::new(scheme, &[Secret::Text(&secret)], Settings::default())?;
    let app = Router::new().route("/webhook", post(webhook)).with_state(Arc::new(verifier));

    let port = env::var("PORT").map_or(Ok(3000), |port| port.parse())?;
    let listener = tokio::net::TcpListener::bind(("127.0.0.1", port)).await?;
    println!("Listening on http://{}/webhook", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}
