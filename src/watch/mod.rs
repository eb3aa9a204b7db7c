//! Following a payment.
