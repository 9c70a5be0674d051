//! The Reactions and further rolls that an order would meet, in words.

use super::{BandRow, Named, bands::either, card::title, deed, modules::addend, say};
use crate::rules::*;

/// What `peril` is, and a line for each thing that it could do. `bands` are those of the order's own
/// roll that lead to it, if it follows that roll.
pub(crate) fn peril(level: &Level, peril: &Peril, bands: &[Band]) -> (String, Vec<String>) {
    let (unit, space) = (peril.by().name_in(level), peril.at);
    let stakes = peril.forecast.as_ref().map(|forecast| forecast.stakes);
    let what = match (peril.kind, stakes) {
        (PerilKind::Defence(_, kind), Some(stakes)) => {
            return (defence(level, &unit, kind, &stakes), Vec::new());
        }
        (PerilKind::Reaction(_, Reaction::Defence), _) => say!("peril-ledge", unit = unit),
        (PerilKind::Reaction(_, reaction), _) => {
            say!("peril-reaction", unit = unit, reaction = reaction.name_in(level), space = space)
        }
        (PerilKind::Roll(_, Deed::Riding), _) => say!("peril-riding", unit = unit, space = space),
        (_, Some(stakes @ Stakes { style: Some(style), .. })) => {
            say!("peril-styled", style = style.name_in(level), deed = deed(level, &stakes))
        }
        (_, stakes) => stakes.map(|stakes| deed(level, &stakes)).unwrap_or_default(),
    };
    let what = match bands {
        [] => what,
        [_, _, _] => say!("peril-afterwards", what = what),
        _ => {
            let bands = either(bands.iter().map(|band| band.name_in(level)));
            say!("peril-after-bands", what = what, bands = bands)
        }
    };
    (what, peril.forecast.as_ref().map_or_else(Vec::new, |it| odds(level, peril.unit, it)))
}

/// A word or two for a roll on the way, to pin on the board.
pub(crate) fn peril_heading(level: &Level, roller: UnitId, deed: Deed) -> String {
    match deed {
        Deed::Riding => say!("stakes-riding"),
        _ => say!("fate-of", unit = roller.name_in(level), fate = title(level, deed)),
    }
}

/// "Rex may answer with Fend: 2d6 − 1, 15 in 36 for Standard Effect".
fn defence(level: &Level, unit: &str, kind: PloyKind, stakes: &Stakes) -> String {
    say!(
        "peril-defence",
        unit = unit,
        ploy = kind.name_in(level),
        bonus = addend(stakes.bonus()),
        ways = 36 - stakes.chances()[Band::Failure as usize].ways,
        effect = match stakes.total_effect() {
            None => "unstated".to_owned(),
            Some(Effect::None) => "none".to_owned(),
            Some(effect) => effect.name_in(level),
        },
    )
}

/// How often the roll would go against `unit`, and how.
fn odds(level: &Level, unit: UnitId, forecast: &Forecast) -> Vec<String> {
    let Stakes { roller, deed, .. } = forecast.stakes;
    let is_an_overrun = matches!(deed, Deed::Ploy(Ploy { kind: PloyKind::Overrun, .. }));
    let mut odds: Vec<(u8, String)> = Vec::new();
    for band in Band::ALL {
        let spares = if roller == unit { Band::Success } else { Band::Failure };
        let row = BandRow::new(level, forecast, band);
        let fate = row.others.into_iter().chain([row.roller]).find(|fate| fate.unit == unit);
        let Some(fate) = fate.filter(|_| band != spares && row.ways > 0) else { continue };
        let words = match (is_an_overrun, band) {
            (true, Band::Failure) => say!("peril-stopped", fate = fate.in_a_line()),
            (true, _) => fate.in_a_line(),
            (false, _) => fate.headline,
        };
        match odds.last_mut() {
            Some((ways, same)) if *same == words => *ways += row.ways,
            _ => odds.push((row.ways, words)),
        }
    }
    let line = |(ways, fate): (u8, String)| {
        say!("peril-odds", ways = ways, unit = unit.name_in(level), fate = fate)
    };
    odds.into_iter().map(line).collect()
}
