//! A force of one kind of unit meets a force of another, for as near equal points as whole units allow.

use std::collections::BTreeMap;

use crate::fields::{Fields, Ground, percent};

const GAMES: usize = 80;
/// The cheapest and the dearest that a force may be.
const PURSE: std::ops::RangeInclusive<usize> = 45..=90;

fn prices() -> BTreeMap<String, usize> {
    serde_json::from_str(include_str!("../../assets/skirmish/prices.json")).unwrap()
}

pub fn knows(id: &str) -> bool {
    prices().contains_key(id)
}

pub fn measure(is_wanted: impl Fn(&str) -> bool) {
    let prices = prices();
    let (fields, mut shares) = (Fields::generate("small", Ground::Any), BTreeMap::new());
    for (one, &price) in &prices {
        for (other, &other_price) in prices.range(one.clone()..).skip(1) {
            if is_wanted(one) || is_wanted(other) {
                let counts = fairest_counts([price, other_price]);
                let [ours, theirs] = [(one, counts[0]), (other, counts[1])]
                    .map(|(kind, count)| vec![format!(r#"profile: "{kind}""#); count]);
                let share = percent(&fields.share([&ours, &theirs], GAMES, &[])["rate"]);
                shares.extend([((one, other), share), ((other, one), 100.0 - share)]);
            }
        }
    }

    println!("{:<11}{}", "", String::from_iter(prices.keys().map(|kind| format!("{kind:>5.4}"))));
    for one in prices.keys().filter(|one| is_wanted(one)) {
        let cell =
            |other| shares.get(&(one, other)).map_or("    -".into(), |it| format!("{it:>5.0}"));
        println!("{one:<11}{}", String::from_iter(prices.keys().map(cell)));
    }
}

/// How many of each make the two forces nearest in cost.
fn fairest_counts(prices: [usize; 2]) -> [usize; 2] {
    let counts = |price: usize| PURSE.start().div_ceil(price)..=PURSE.end() / price;
    let pairs = counts(prices[0]).flat_map(|one| counts(prices[1]).map(move |other| [one, other]));
    let gap = |&[one, other]: &[usize; 2]| {
        let costs = [one * prices[0], other * prices[1]];
        1000 * costs[0].abs_diff(costs[1]) / (costs[0] + costs[1])
    };
    pairs.min_by_key(gap).unwrap()
}
