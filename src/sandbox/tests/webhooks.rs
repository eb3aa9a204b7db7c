use super::*;

impl Bench {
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
        let mut bench = Self::dedyx();
        let id = bench.payment().id;
        faults.iter().for_each(|&fault| bench.sandbox.fail_next(fault));
        bench.sandbox.check(&id, NOON).unwrap();
        bench.sandbox.pay(&id, None, NOON).unwrap();
        bench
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
        assert_eq!(Bench::after_paying(faults).receive(Some(204)), expected, "{faults:?}");
    }
}

#[test]
fn an_event_is_sent_again_until_the_schedule_ends() {
    for status in [None, Some(302), Some(500)] {
        let seconds = [0, 5, 35, 155, 755, 4_355].map(|second| format!("{second} payment.paid"));
        assert_eq!(Bench::after_paying(&[Fault::LostWebhook]).receive(status), seconds);
    }
}

#[test]
fn an_expiry_sends_its_event_unprompted() {
    let mut bench = Bench::dedyx();
    bench.payment();
    assert_eq!(bench.receive(Some(200)), ["900 payment.expired"]);
}

#[test]
fn a_manual_retry_sends_the_same_event_under_the_current_key() {
    let mut bench = Bench::after_paying(&[Fault::LostWebhook]);
    bench.receive(Some(200));
    let lost = bench.sandbox.events()[0].clone();
    let listed = body(&bench.call(&format!("GET /payments/{}/webhooks", lost.payment_id)));
    assert_eq!([&listed[0]["delivered"], &listed[1]["delivered"]], [false, true]);

    let old_secret = bench.sandbox.keys().webhook_secret.clone();
    let new_secret = body(&bench.call("POST /merchant/webhook/rotate-key"))["webhook_secret"].take();
    assert_eq!(bench.call(&format!("POST /merchant/webhook/events/{}/retry", lost.id)).status, 200);
    let delivery = bench.sandbox.next_delivery(bench.now).unwrap();
    assert_eq!(delivery.body, lost.body);
    assert!(new_secret == delivery.secret && new_secret != old_secret);
}
