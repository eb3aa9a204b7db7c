//! Exact sums of money.

use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};
use std::{fmt, iter};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::payment::Amount;

/// A tolerance or a surcharge is counted in millionths.
pub const WHOLE: u32 = 1_000_000;

/// An exact decimal that keeps its decimal places: 24.90 less 20 is 4.90. It equals 4.9 all the same.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Sum {
    value: Amount,
    places: usize,
}

impl Sum {
    pub const ZERO: Self = Self { value: Amount::ZERO, places: 0 };

    /// Reads zero, or a decimal from 1e-100 up to 1e100. The bounds keep every sum short.
    pub fn parse(text: &str) -> Option<Self> {
        let value = Amount::parse(text).filter(|_| text.len() <= 256)?;
        // The usual amount is too short to be out of bounds.
        let is_usual = text.len() <= 100 && !text.contains(['-', 'e', 'E']);
        let bounds = || Some(Amount::parse("1e-100")?..Amount::parse("1e100")?);
        (is_usual || value == Amount::ZERO || bounds()?.contains(&value)).then(|| Self::written(value, text))
    }

    /// Reads a sum as it is stored. Being a result, it may be below zero or past the bounds of `parse`.
    fn parse_stored(text: &str) -> Option<Self> {
        if text.contains(['e', 'E']) {
            return Self::parse(text);
        }
        Some(Self::written(Amount::parse(text).filter(|_| text.len() <= 512)?, text))
    }

    fn written(value: Amount, text: &str) -> Self {
        let places = if text.contains(['e', 'E']) { places_in(&value.to_string()) } else { places_in(text) };
        Self { value, places }
    }

    pub fn is_positive(&self) -> bool {
        self.value > Amount::ZERO
    }

    /// What is left when `other` is taken off, or zero.
    pub fn less(&self, other: &Self) -> Self {
        (self - other).max(Self::ZERO)
    }

    /// The decimal places that it is written with.
    pub fn places(&self) -> usize {
        self.places
    }

    /// The same sum, written with so many decimal places at least.
    pub fn with_places(self, places: usize) -> Self {
        Self { places: self.places.max(places), ..self }
    }

    /// The decimal places that it cannot do without.
    pub fn needed_places(&self) -> usize {
        places_in(&self.value.to_string())
    }

    /// Whether it is short of `other` by `tolerance` millionths at most.
    pub fn nearly_reaches(&self, other: &Self, tolerance: u32) -> bool {
        self >= other || (tolerance > 0 && self.times(WHOLE) >= other.times(WHOLE.saturating_sub(tolerance)))
    }

    /// Whether it is `other`, rounded up to its own last digit or raised by `surcharge` millionths at most.
    fn is_just_above(&self, other: &Self, surcharge: u32) -> bool {
        let last_digit = Self::parse(&format!("1e-{}", self.places)).unwrap_or(Self::ZERO);
        let is_rounded = || self == other || self - other < last_digit;
        self >= other && (is_rounded() || self.times(WHOLE) <= other.times(WHOLE + surcharge))
    }

    /// Multiplies by doubling and adding, from the factor's highest bit down.
    fn times(&self, factor: u32) -> Self {
        (0..u32::BITS - factor.leading_zeros()).rev().fold(Self::ZERO, |product, bit| {
            let doubled = &product + &product;
            if factor >> bit & 1 == 1 { &doubled + self } else { doubled }
        })
    }
}

fn places_in(text: &str) -> usize {
    text.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

impl Default for Sum {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Add for &Sum {
    type Output = Sum;

    fn add(self, other: Self) -> Sum {
        let value = self.value.checked_add(&other.value).expect("no sum has a million digits");
        Sum { value, places: self.places.max(other.places) }
    }
}

impl Neg for &Sum {
    type Output = Sum;

    fn neg(self) -> Sum {
        Sum { value: -self.value.clone(), places: self.places }
    }
}

impl Sub for &Sum {
    type Output = Sum;

    fn sub(self, other: Self) -> Sum {
        self + &-other
    }
}

impl<'a> iter::Sum<&'a Sum> for Sum {
    fn sum<I: Iterator<Item = &'a Sum>>(sums: I) -> Self {
        sums.fold(Self::ZERO, |total, sum| &total + sum)
    }
}

impl Ord for Sum {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl PartialOrd for Sum {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Sum {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Sum {}

/// It never has an exponent, which a buyer could not type into a wallet.
impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shortest = self.value.to_string();
        let point = if self.places > 0 && !shortest.contains('.') { "." } else { "" };
        write!(out, "{shortest}{point}{}", "0".repeat(self.places.saturating_sub(places_in(&shortest))))
    }
}

impl Serialize for Sum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Sum {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_stored(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no sum"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-till", derive(tsify::Tsify))]
pub struct Money {
    pub amount: Sum,
    pub currency: String,
}

impl Money {
    pub fn is_in(&self, currency: &str) -> bool {
        self.currency.eq_ignore_ascii_case(currency)
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.is_in(&other.currency) && self.amount == other.amount
    }

    /// Whether a payment for this much may be shown to a buyer who was `asked` for that much.
    pub fn could_be(&self, asked: &Self, surcharge: u32) -> bool {
        self.is_in(&asked.currency) && self.amount.is_just_above(&asked.amount, surcharge)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.amount, self.currency)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(text: &str) -> Sum {
        Sum::parse(text).unwrap()
    }

    #[test]
    fn a_tolerance_is_exact_to_the_last_digit() {
        assert!(sum("24.651").nearly_reaches(&sum("24.90"), 10_000));
        assert!(!sum("24.650999999999999999999").nearly_reaches(&sum("24.90"), 10_000));
        assert!(!sum("24.899999999999999999999").nearly_reaches(&sum("24.90"), 0));
    }

    #[test]
    fn a_payment_may_ask_for_the_price_with_a_surcharge_or_rounded_up() {
        let passes = |price| move |asks| sum(asks).is_just_above(&sum(price), 50_000);
        let verdicts = ["24.89", "24.9", "26.145", "26.146", "248.99"].map(passes("24.90"));
        assert_eq!(verdicts, [false, true, true, false, false]);
        assert_eq!(["2", "2.0", "3"].map(passes("1.2")), [true, false, false]);
    }

    #[test]
    fn nonsense_is_no_sum() {
        for text in ["", "-1", "24,90", "1e999999999", "1e-999999999", "NaN"] {
            assert_eq!(Sum::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_result_keeps_its_decimal_places_and_can_be_stored() {
        let results = [&sum("24.90") - &sum("20"), &sum("4") - &sum("24.00"), sum("2.218E-5"), sum("1e2")];
        assert_eq!(results.each_ref().map(Sum::to_string), ["4.90", "-20.00", "0.00002218", "100"]);
        assert!(results.iter().all(|result| Sum::parse_stored(&result.to_string()).as_ref() == Some(result)));
        assert_eq!(sum("4.90").less(&sum("20")), Sum::ZERO);
    }
}
