//! Who can be bought, and for how much: `assets/skirmish/prices.json`.

use std::{collections::BTreeMap, fmt, iter::Sum, ops::Add, sync::LazyLock};

use crate::level::RuleTables;

/// A number of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Price(pub u16);

impl Add for Price {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self(0), Add::add)
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A built-in profile that can be bought.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Hire {
    pub profile: &'static str,
    pub name: String,
    pub price: Price,
}

/// Cheapest first.
pub(crate) fn hires() -> &'static [Hire] {
    static HIRES: LazyLock<Vec<Hire>> = LazyLock::new(|| {
        let prices: BTreeMap<&str, u16> =
            serde_json::from_str(include_str!("../../assets/skirmish/prices.json"))
                .expect("the built-in prices are valid");

        let priced = RuleTables::standard().data.profiles.iter().filter_map(|profile| {
            let (id, &price) = prices.get_key_value(profile.id.as_str())?;
            Some(Hire { profile: id, name: profile.name.clone(), price: Price(price) })
        });
        let mut hires: Vec<_> = priced.collect();
        hires.sort_by_key(|hire| hire.price);
        hires
    });
    &HIRES
}
