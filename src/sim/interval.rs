//! A share of games won, and how far it can be trusted.

/// Standard deviations either side, for 95%.
const CONFIDENCE: f64 = 1.959_964;

/// From 0 to 1, with a draw counting half.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Share {
    pub rate: f64,
    /// Wilson's 95% interval.
    pub low: f64,
    pub high: f64,
}

impl Share {
    pub fn of(wins: u64, draws: u64, games: u64) -> Self {
        if games == 0 {
            return Self { rate: 0.5, low: 0.0, high: 1.0 };
        }
        let (games, square) = (games as f64, CONFIDENCE * CONFIDENCE);
        let rate = (wins as f64 + draws as f64 / 2.0) / games;
        let centre = (games * rate + square / 2.0) / (games + square);
        let reach =
            CONFIDENCE * (games * rate * (1.0 - rate) + square / 4.0).sqrt() / (games + square);
        Self { rate, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons_and_a_draw_counts_half() {
        let in_thousandths =
            |share: Share| [share.rate, share.low, share.high].map(|part| (part * 1000.0).round());
        assert_eq!(in_thousandths(Share::of(40, 20, 100)), [500.0, 404.0, 596.0]);
        assert_eq!(in_thousandths(Share::of(10, 0, 10)), [1000.0, 722.0, 1000.0]);
    }
}
