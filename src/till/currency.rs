//! How finely a currency divides, so that a slip of the finger is not refunded.

/// The codes of ISO 4217 by their decimal places, and then Bitcoin's, down to a thousandth of a sat.
const DECIMALS: [(usize, &str); 5] = [
    (0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"),
    (
        2,
        "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF \
         CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF \
         IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR \
         MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD \
         SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER \
         ZAR ZMW ZWG",
    ),
    (3, "BHD IQD JOD KWD LYD OMR TND"),
    (3, "SAT SATS"),
    (11, "BTC"),
];

/// Any other is taken for a token that divides as finely as ether does.
const FINEST: usize = 18;

pub fn decimals_of(currency: &str) -> usize {
    let lists_it = |codes: &str| codes.split(' ').any(|code| code.eq_ignore_ascii_case(currency));
    DECIMALS.into_iter().find(|(_, codes)| lists_it(codes)).map_or(FINEST, |(decimals, _)| decimals)
}
