use super::*;

impl Client {
    /// Answers every delivery with `status` until none is left, and gives the second and type of each.
    fn receive(&mut self, status: Option<u16>) -> Vec<String> {
        let mut received = Vec::new();
        while let Some(wake) = self.sandbox.next_wake() {
            self.now = self.now.max(wake);
            while let Some(delivery) = self.sandbox.next_delivery(self.now) {
                let event: Value = serde_json::from_str(&delivery.body).unwrap();
                received.push(format!("{} {}", (self.now - NOON) / 1_000.0, event["type"].as_str().unwrap()));
                self.sandbox.report(&delivery.event_id, status, self.now);
            }
        }
        received
    }

    /// A payment that is checked and then paid, its events struck by these faults.
    fn after_paying(faults: &[Fault]) -> Self {
        let mut client = Self::dedyx();
        let id = client.payment().id;
        faults.iter().for_each(|&fault| client.sandbox.fail_next(fault));
        client.sandbox.check(&id, NOON).unwrap();
        client.sandbox.pay(&id, None, NOON).unwrap();
        client
    }
}

#[test]
fn faults_duplicate_reorder_and_lose_events() {
    let (checking, paid) = ("0 payment.checking", "0 payment.paid");
    for (faults, expected) in [
        (&[][..], &[checking, paid][..]),
        (&[Fault::DuplicateWebhook], &[checking, checking, paid]),
        (&[Fault::ReorderWebhook], &[paid, checking]),
        (&[Fault::LostWebhook], &[paid]),
        (&[Fault::ReorderWebhook, Fault::LostWebhook], &["60 payment.checking"]),
    ] {
        assert_eq!(Client::after_paying(faults).receive(Some(204)), expected, "{faults:?}");
    }
}

#[test]
fn an_event_is_sent_again_until_the_schedule_ends() {
    for status in [None, Some(302), Some(500)] {
        let seconds = [0, 5, 35, 155, 755, 4_355].map(|second| format!("{second} payment.paid"));
        assert_eq!(Client::after_paying(&[Fault::LostWebhook]).receive(status), seconds);
    }
}

#[test]
fn an_expiry_sends_its_event_unprompted() {
    let mut client = Client::dedyx();
    client.payment();
    assert_eq!(client.receive(Some(200)), ["900 payment.expired"]);
}

#[test]
fn a_manual_retry_sends_the_same_event_under_the_current_key() {
    let mut client = Client::after_paying(&[Fault::LostWebhook]);
    client.receive(Some(200));
    let lost = client.sandbox.events()[0].clone();
    let listed = body(&client.call(&format!("GET /payments/{}/webhooks", lost.payment_id)));
    assert_eq!([&listed[0]["delivered"], &listed[1]["delivered"]], [false, true]);

    let old_secret = client.sandbox.keys().webhook_secret.clone();
    let new_secret = body(&client.call("POST /merchant/webhook/rotate-key"))["webhook_secret"].take();
    assert_eq!(client.call(&format!("POST /merchant/webhook/events/{}/retry", lost.id)).status, 200);
    let delivery = client.sandbox.next_delivery(client.now).unwrap();
    assert_eq!(delivery.body, lost.body);
    assert!(new_secret == delivery.secret && new_secret != old_secret);
}
