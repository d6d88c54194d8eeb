//! Chebyshev series, each for z from -1 to 1: f(z) = c₀ + 2 (c₁T₁(z) + c₂T₂(z) + ...).
//!
//! The coefficient cₖ is the mean of f(cos θ) cos kθ over half a turn, which a test works out again.
//! How many there are, and how they are rounded, was chosen by comparing answers with a Spectrum's.

use super::{Number, Outcome, UNITS, power_of_two, shifted};

/// sin(πx/2) / x, where z = 2x² - 1.
pub(super) const SINE: [Number; 6] = kept(
    [
        1.276278962402266,
        -0.142630784590518,
        0.004559008003325901,
        -6.829375677098334e-05,
        5.924809288308451e-07,
        -3.3513958019137205e-09,
    ],
    &[],
);

/// atan(x) / x, where z = 2x² - 1.
pub(super) const ARCTANGENT: [Number; 12] = kept(
    [
        0.881373587019543,
        -0.05294646227335293,
        0.0055679210297027645,
        -0.0006905975018001989,
        9.287148663927101e-05,
        -1.3107598056366635e-05,
        1.9105182972447264e-06,
        -2.849593083288333e-07,
        4.324438932225414e-08,
        -6.6516919878124665e-09,
        1.0342528817933127e-09,
        -1.622431960468815e-10,
    ],
    &[(3, -1), (6, 1)],
);

/// ln(1 + x) / x, where z = 2.5x - 0.5.
pub(super) const LOGARITHM: [Number; 12] = kept(
    [
        0.9302292213363774,
        -0.08184145665572452,
        0.009476611588396614,
        -0.0012282837398206294,
        0.00016939529033498945,
        -2.4301272039471245e-05,
        3.582761678431375e-06,
        -5.389084919672915e-07,
        8.231521903733187e-08,
        -1.272671619709942e-08,
        1.987123780759842e-09,
        -3.1280003537153137e-10,
    ],
    &[],
);

/// 2ˣ, where z = 2x - 1.
pub(super) const POWER_OF_TWO: [Number; 8] = kept(
    [
        1.456999875012963,
        0.24876243390522093,
        0.02144655599483982,
        0.0012357140819979253,
        5.345305817904256e-05,
        1.8506907138622181e-06,
        5.341187687700849e-08,
        1.3215163814488863e-09,
    ],
    &[(6, -1)],
);

/// Rounds each to the fewest bytes of mantissa that reach 2⁻³⁶. A nudge then moves the so-manieth by
/// one in its last place: without them, up to one answer in a hundred differs from a Spectrum's.
const fn kept<const N: usize>(exact: [f64; N], mut nudges: &[(usize, i64)]) -> [Number; N] {
    let (mut terms, mut nth) = ([Number::ZERO; N], 0);
    while nth < N {
        let term = Number::constant(exact[nth]);
        let spare = UNITS - 36 - term.exponent();
        let dropped = if spare > 0 { spare / 8 * 8 } else { 0 };
        let mut mantissa = shifted(term.mantissa(), dropped);
        if let [(at, nudge), rest @ ..] = nudges
            && *at == nth
        {
            (mantissa, nudges) = (mantissa + *nudge, rest);
        }
        terms[nth] =
            Number::constant(mantissa as f64 * power_of_two(term.exponent() + dropped - UNITS));
        nth += 1;
    }
    terms
}

/// By Clenshaw's recurrence, from the smallest term.
pub(super) fn sum(terms: &[Number], z: Number) -> Outcome<Number> {
    let twice = z.doubled()?;
    let mut last = [Number::ZERO; 3];
    for &term in terms.iter().rev() {
        let next = last[0].multiply(twice)?.subtract(last[1])?.add(term)?;
        last = [next, last[0], last[1]];
    }
    last[0].subtract(last[2])
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{FRAC_PI_2, PI};

    use super::*;

    fn assert_series(terms: &[Number], x_of: fn(f64) -> f64, function: fn(f64) -> f64) {
        for (k, term) in terms.iter().enumerate() {
            let angles = (0..64).map(|step| PI * (f64::from(step) + 0.5) / 64.0);
            let samples =
                angles.map(|angle| function(x_of(angle.cos())) * (k as f64 * angle).cos());
            let mean = samples.sum::<f64>() / 64.0;
            let last_place = power_of_two((term.exponent() - UNITS).max(-36));
            assert!((term.value() - mean).abs() <= last_place, "{k}: {mean}");
        }
    }

    #[test]
    fn the_coefficients_follow_from_the_functions() {
        let root = |z: f64| ((z + 1.0) / 2.0).sqrt();
        assert_series(&SINE, root, |x| (FRAC_PI_2 * x).sin() / x);
        assert_series(&ARCTANGENT, root, |x| x.atan() / x);
        assert_series(&LOGARITHM, |z| (z + 0.5) / 2.5, |x| x.ln_1p() / x);
        assert_series(&POWER_OF_TWO, |z| (z + 1.0) / 2.0, f64::exp2);
    }
}
