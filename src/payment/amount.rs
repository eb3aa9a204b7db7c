use core::cmp::Ordering;

/// An exact decimal of any length, for comparing sums of money.
///
/// ```
/// use tillwatch::payment::Amount;
///
/// let amount = |text| Amount::parse(text).unwrap();
/// assert_eq!(amount("0.00000070"), amount("7e-7"));
/// assert!(amount("9.999999999999999999") < amount("10"));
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
        let digits = [whole, fraction].concat();
        Some(match digits.trim_start_matches('0') {
            "" => Self { sign: Ordering::Equal, exponent: 0, digits: String::new() },
            digits => Self {
                sign,
                exponent: exponent + digits.len() as i128 - fraction.len() as i128,
                digits: digits.trim_end_matches('0').into(),
            },
        })
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = (self.exponent, &self.digits).cmp(&(other.exponent, &other.digits));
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
