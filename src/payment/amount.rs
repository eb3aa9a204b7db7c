use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::ops::Neg;

/// The most digits that a sum may span. Without a limit, `1e999999999` plus `1` would take a gigabyte.
const MOST_DIGITS: i128 = 1_000_000;

/// An exact decimal of any length, for comparing and adding sums of money.
///
/// ```
/// use tillwatch::payment::Amount;
///
/// let amount = |text| Amount::parse(text).unwrap();
/// assert_eq!(amount("0.00000070"), amount("7e-7"));
/// assert!(amount("9.999999999999999999") < amount("10"));
/// assert_eq!(amount("0.10").checked_add(&amount("0.2")).unwrap().to_string(), "0.3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    /// How it compares with zero.
    sign: Ordering,
    /// Its size is 0.`digits` × 10^`exponent`.
    exponent: i128,
    /// With no zero at either end, so that equal amounts have equal fields.
    digits: String,
}

impl Amount {
    /// Nothing.
    pub const ZERO: Self = Self { sign: Ordering::Equal, exponent: 0, digits: String::new() };

    /// Reads a number as JSON writes one, leading zeros allowed. The exponent must fit in 64 bits.
    pub fn parse(text: &str) -> Option<Self> {
        let (sign, text) =
            text.strip_prefix('-').map_or((Ordering::Greater, text), |rest| (Ordering::Less, rest));
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let exponent = i128::from(exponent.parse::<i64>().ok()?);
        if [whole, fraction]
            .iter()
            .any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return None;
        }
        Some(Self::new(sign, &[whole, fraction].concat(), exponent - fraction.len() as i128))
    }

    /// The exact sum, or `None` if the two amounts' digits lie more than a million places apart.
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        let (larger, smaller) = if self.size() < other.size() { (other, self) } else { (self, other) };
        if smaller.sign.is_eq() {
            return Some(larger.clone());
        }
        let lowest = larger.lowest_place().min(smaller.lowest_place());
        if larger.exponent - lowest > MOST_DIGITS {
            return None;
        }
        // As on paper, from the right. With unlike signs the smaller is taken from the larger.
        let direction = if larger.sign == smaller.sign { 1 } else { -1 };
        let mut carry = 0;
        let mut reversed = String::new();
        for place in lowest..=larger.exponent {
            let column = larger.digit(place) + direction * smaller.digit(place) + carry;
            reversed.push(char::from(b'0' + column.rem_euclid(10) as u8));
            carry = column.div_euclid(10);
        }
        Some(Self::new(larger.sign, &reversed.chars().rev().collect::<String>(), lowest))
    }

    /// The whole number `digits` × 10^`lowest_place`.
    fn new(sign: Ordering, digits: &str, lowest_place: i128) -> Self {
        match digits.trim_start_matches('0') {
            "" => Self::ZERO,
            digits => Self {
                sign,
                exponent: lowest_place + digits.len() as i128,
                digits: digits.trim_end_matches('0').into(),
            },
        }
    }

    /// Orders amounts by their distance from zero.
    fn size(&self) -> (bool, i128, &str) {
        (self.sign.is_ne(), self.exponent, &self.digits)
    }

    /// The power of ten that its last digit counts.
    fn lowest_place(&self) -> i128 {
        self.exponent - self.digits.len() as i128
    }

    /// The digit that counts 10^`place`.
    fn digit(&self, place: i128) -> i8 {
        let digit =
            usize::try_from(self.exponent - 1 - place).ok().and_then(|at| self.digits.as_bytes().get(at));
        digit.map_or(0, |digit| (digit - b'0') as i8)
    }
}

/// A plain decimal with no needless zero. Only an amount that would take a million zeros has an exponent.
impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.sign.is_lt() {
            out.write_str("-")?;
        }
        if self.exponent.abs() > MOST_DIGITS + 1 {
            return out.write_str(&[&self.digits, "e", &self.lowest_place().to_string()].concat());
        }
        for place in (self.lowest_place().min(0)..self.exponent.max(1)).rev() {
            out.write_str(if place == -1 { "." } else { "" })?;
            out.write_char(char::from(b'0' + self.digit(place) as u8))?;
        }
        Ok(())
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self { sign: self.sign.reverse(), ..self }
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = self.size().cmp(&other.size());
        self.sign.cmp(&other.sign).then(if self.sign.is_lt() { by_size.reverse() } else { by_size })
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Some way to write `units` millionths.
    fn spell(units: i64, rng: &mut fastrand::Rng) -> String {
        let zeros = rng.usize(..4);
        let digits = format!("{:012}{}", units.abs(), "0".repeat(zeros));
        let (whole, fraction) = digits.split_at(rng.usize(1..digits.len()));
        let exponent = fraction.len() as i64 - zeros as i64 - 6;
        format!("{}{whole}.{fraction}E{exponent:+}", if units < 0 { "-" } else { "" })
    }

    #[test]
    fn any_spellings_compare_as_their_values_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let values = [(); 2].map(|()| rng.i64(-12..12) * 10_i64.pow(rng.u32(..4)));
            let [a, b] = values.map(|units| Amount::parse(&spell(units, &mut rng)).unwrap());
            assert_eq!(
                (a.cmp(&b), a == b),
                (values[0].cmp(&values[1]), values[0] == values[1]),
                "{values:?}"
            );
        }
    }

    #[test]
    fn any_spellings_add_as_their_values_do() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..5_000 {
            let values = [(); 2].map(|()| rng.i64(-1_200..1_200) * 10_i64.pow(rng.u32(..8)));
            let [a, b] = values.map(|units| Amount::parse(&spell(units, &mut rng)).unwrap());
            // A float holds these few digits, and prints them with no exponent and no needless zero.
            let expected = ((values[0] + values[1]) as f64 / 1e6).to_string();
            assert_eq!(a.checked_add(&b).unwrap().to_string(), expected, "{values:?}");
        }
    }

    #[test]
    fn a_huge_exponent_costs_no_memory() {
        let [huge, one, zero] = ["1e999999999999", "1", "0"].map(|text| Amount::parse(text).unwrap());
        assert_eq!(huge.checked_add(&one), None);
        assert_eq!(huge.checked_add(&huge).unwrap().to_string(), "2e999999999999");
        assert_eq!(zero.checked_add(&huge), Some(huge));
    }

    #[test]
    fn zero_has_no_sign() {
        assert_eq!(Amount::parse("-0.00e5").unwrap(), Amount::parse("0").unwrap());
    }

    #[test]
    fn nothing_but_a_plain_number_is_an_amount() {
        for text in
            ["", "-", ".5", "5.", "1,5", "1 000", " 1", "+1", "1e", "1e1e1", "0x10", "NaN", "٣", "1.2.3"]
        {
            assert_eq!(Amount::parse(text), None, "{text}");
        }
    }
}
