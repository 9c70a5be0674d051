//! Rule 2.5's stakes card, in words: Skill, Risk, Effect with every step, the odds, and what each
//! band would do. The window and text play both lay out this one value.

use super::{Fate, Named, capitalised, fates, modules, say, scene::impact, upon_the_board};
use crate::rules::*;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub stakes: Stakes,
    pub title: String,
    pub subtitle: String,
    pub skill: String,
    pub roll: String,
    /// What the modules add to the roll, and why.
    pub modifiers: Vec<(i8, String)>,
    /// The Risk, and why.
    pub risk: Option<(Risk, String)>,
    /// The Effect, and what it does.
    pub effect: Option<(Effect, String)>,
    /// The base Effect first, with no change, and then each step.
    pub steps: Vec<StepRow>,
    pub bands: [BandRow; 3],
    pub notes: Vec<String>,
    /// That even a hit would change nothing.
    pub waste: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepRow {
    pub change: Option<i8>,
    pub cause: String,
    pub so_far: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BandRow {
    pub band: Band,
    /// In 36.
    pub ways: u8,
    in_216: u8,
    /// What it does to the board, or that it does nothing.
    pub upon_the_board: Vec<String>,
    pub others: Vec<Fate>,
    pub roller: Fate,
}

impl BandRow {
    pub fn percent(&self) -> String {
        format!("{:.1}%", f32::from(self.in_216) / 2.16)
    }

    pub fn odds(&self) -> String {
        say!("stakes-odds", ways = self.ways)
    }
}

/// So many rolls in 36, to the nearest whole.
pub(crate) fn percent(ways: u8) -> String {
    say!("stakes-percent", value = (f32::from(ways) / 0.36).round())
}

impl Card {
    pub fn new(level: &Level, forecast: &Forecast) -> Self {
        let stakes = forecast.stakes;
        let unit = stakes.roller.name_in(level);
        Self {
            stakes,
            title: match stakes.style.zip(stakes.deed.wrestled()) {
                Some((style, target)) => Ploy::on(style, target).name_in(level),
                None => title(level, stakes.deed),
            },
            subtitle: match (stakes.deed, forecast.distance) {
                (
                    Deed::Shot { .. } | Deed::KegShot { .. } | Deed::Working { .. },
                    Some(distance),
                ) => say!(
                    "stakes-from-distance",
                    unit = unit,
                    space = forecast.from,
                    distance = distance.0
                ),
                _ => say!("stakes-from", unit = unit, space = forecast.from),
            },
            skill: say!(
                "stakes-skill",
                skill = stakes.skill.name_in(level),
                capability = stakes.capability.0
            ),
            roll: say!("stakes-roll", bonus = modules::addend(stakes.bonus())),
            modifiers: modules::modifiers(level, &stakes),
            risk: stakes.risk().zip(danger(level, forecast)),
            effect: stakes
                .total_effect()
                .map(|effect| (effect, meaning(level, stakes.deed, effect))),
            steps: stakes.effect.map_or_else(Vec::new, |sum| steps(level, &stakes, sum)),
            bands: Band::ALL.map(|band| band_row(level, forecast, band)),
            notes: notes(level, stakes.deed)
                .into_iter()
                .chain(modules::notes(level, &stakes))
                .collect(),
            waste: stakes
                .total_effect()
                .filter(|_| forecast.is_wasted())
                .map(|effect| say!("stakes-wasted", effect = effect.name_in(level))),
        }
    }
}

fn title(level: &Level, deed: Deed) -> String {
    let target = deed.target().map(|target| target.name_in(level)).unwrap_or_default();
    match deed {
        Deed::Melee { .. } => say!("stakes-melee", target = target),
        Deed::Shot { .. } => say!("stakes-shot", target = target),
        Deed::Scatter { direction, .. } => {
            say!("stakes-scatter", direction = direction.name_in(level))
        }
        Deed::Manoeuvre { manoeuvre, .. } => {
            say!("stakes-manoeuvre", manoeuvre = manoeuvre.name_in(level), target = target)
        }
        Deed::Escape { .. } => say!("stakes-escape", target = target),
        Deed::Help { .. } => say!("stakes-help", target = target),
        Deed::Treat { .. } => say!("stakes-treat", target = target),
        Deed::Riding => say!("stakes-riding"),
        Deed::KegShot { keg, .. } => say!("stakes-keg", space = keg),
        Deed::Work { clock } => clock.name_in(level),
        Deed::Working { working, centre } => {
            say!("stakes-working", working = capitalised(&working.name_in(level)), space = centre)
        }
        Deed::Leap { gait: Gait::Jump, to } => say!("stakes-jump", space = to),
        Deed::Leap { to, .. } => say!("stakes-climb", space = to),
        Deed::Ploy(ploy) => ploy.name_in(level),
    }
}

fn danger(level: &Level, forecast: &Forecast) -> Option<String> {
    let (stakes, space) = (forecast.stakes, forecast.from);
    let danger = match stakes.danger? {
        Danger::Clear => return Some(say!("stakes-clear", space = space)),
        Danger::Idle(enemy, lapse) => {
            return Some(say!(
                "stakes-idle",
                enemy = enemy.name_in(level),
                lapse = lapse.name_in(level)
            ));
        }
        Danger::Threatened(enemy) => {
            say!("stakes-threatened", enemy = enemy.name_in(level), space = space)
        }
        Danger::Task(_) => say!("stakes-task"),
        Danger::Flanked => say!("stakes-flanked", unit = stakes.roller.name_in(level)),
    };
    Some(match stakes.setup {
        Some(Setup::Risk) => say!("stakes-eased", danger = danger),
        _ => danger,
    })
}

fn meaning(level: &Level, deed: Deed, effect: Effect) -> String {
    match (deed.weapon().and(effect.harm()), deed) {
        (_, Deed::KegShot { .. }) => say!("stakes-sets-off"),
        (_, Deed::Ploy(Ploy { kind: kind @ PloyKind::Intimidate, .. })) => {
            say!("ploy-deals-strain", strain = effect as u8 * level.ploy(kind).amount)
        }
        (_, Deed::Work { .. }) => say!("stakes-marks", segments = effect as u8),
        (_, Deed::Working { working, .. }) => {
            impact(level, level.data.working(working).impact(effect))
        }
        (Some(harm), _) => say!("stakes-deals", harm = harm.name_in(level)),
        _ if deed.wrestled().is_some() && effect == Effect::Limited => {
            say!("stakes-only-unbalances")
        }
        _ => String::new(),
    }
}

fn steps(level: &Level, stakes: &Stakes, sum: EffectSum) -> Vec<StepRow> {
    let deed = stakes.deed;
    let cause = match (deed, deed.weapon()) {
        (_, Some(weapon)) => capitalised(&weapon.name_in(level)),
        (Deed::Working { working, .. }, _) => capitalised(&working.name_in(level)),
        (Deed::Work { clock }, _) => clock.name_in(level),
        _ => say!("stakes-any-action"),
    };
    let mut so_far = sum.base() as i8;
    let of_ploys = stakes
        .modifiers
        .iter()
        .filter(|it| it.steps != 0)
        .map(|it| (it.cause.name_in(level), it.steps));
    let steps =
        sum.steps().map(|(cause, change)| (cause.name_in(level), change)).chain(of_ploys).map(
            |(cause, change)| {
                so_far += change;
                StepRow { change: Some(change), cause, so_far: Effect::from_steps(so_far) }
            },
        );
    [StepRow { change: None, cause, so_far: sum.base() }].into_iter().chain(steps).collect()
}

fn notes(level: &Level, deed: Deed) -> Vec<String> {
    let fired = |weapon: WeaponKind| say!("stakes-gun-fired", weapon = weapon.name_in(level));
    match deed {
        Deed::Shot { weapon, .. } | Deed::KegShot { weapon, .. } => vec![fired(weapon)],
        Deed::Working { working, .. } => {
            let limit = level.data.working(working).limit;
            Vec::from_iter(limit.map(|span| say!("stakes-once-per", span = span.name_in(level))))
        }
        Deed::Scatter { weapon, flanked, .. } => {
            let step = |unit: UnitId| say!("stakes-flanked-step", unit = unit.name_in(level));
            flanked.into_iter().flatten().map(step).chain([fired(weapon)]).collect()
        }
        _ => Vec::new(),
    }
}

fn band_row(level: &Level, forecast: &Forecast, band: Band) -> BandRow {
    let stakes = forecast.stakes;
    let outcomes: Vec<_> =
        forecast.outcomes.iter().filter(|outcome| outcome.band == band).collect();
    let Outcome { ways, in_216, .. } = *outcomes[0];
    if in_216 == 0 {
        let roller = Fate::plain(stakes.roller, say!("ploy-impossible"));
        let upon_the_board = vec![say!("ploy-impossible")];
        return BandRow { band, ways, in_216, upon_the_board, others: Vec::new(), roller };
    }
    let fate_if = |outcome: &Outcome, unit| {
        fates(level, &outcome.events).into_iter().find(|fate| fate.unit == unit)
    };
    let (mut roller, mut others): (Vec<_>, Vec<_>) =
        fates(level, &outcomes[0].events).into_iter().partition(|fate| fate.unit == stakes.roller);
    for fate in &mut others {
        let answered = |order| outcomes.iter().find(|outcome| outcome.answer == Some(order));
        if let Some(guarded) =
            answered(Order::React(None)).and_then(|outcome| fate_if(outcome, fate.unit))
        {
            fate.details.push(say!("fate-if-guarded", fate = guarded.headline));
        } else if let Some(chosen) = answered(Order::Choose(fate.unit)) {
            let spared = outcomes.iter().find(|outcome| outcome.answer != chosen.answer);
            let both = fate_if(chosen, fate.unit)
                .zip(spared.and_then(|outcome| fate_if(outcome, fate.unit)));
            if let Some((chosen, spared)) = both.filter(|(chosen, spared)| chosen != spared) {
                *fate = chosen;
                fate.headline = say!("fate-if-chosen", fate = fate.headline);
                fate.details.push(say!("fate-otherwise", fate = spared.headline));
            }
        }
    }
    if let Some(target) = stakes.deed.target().filter(|_| band == Band::Failure) {
        let word =
            if stakes.deed.weapon().is_some() { say!("fate-miss") } else { say!("fate-fails") };
        others.insert(0, Fate::plain(target, word));
    }
    let nothing = if stakes.deed == Deed::Riding {
        say!("fate-keeps-seat")
    } else {
        say!("fate-no-consequence")
    };
    let roller_is_caught = outcomes[0].events.iter().any(|event| {
        matches!(event, Event::Harmed { source: HarmSource::Attack, .. } | Event::Pushed { .. })
    });
    let roller = roller.pop().unwrap_or_else(|| Fate::plain(stakes.roller, nothing));
    let mut upon_the_board = upon_the_board(level, &outcomes[0].events);
    if upon_the_board.is_empty() && others.is_empty() {
        let has_moved =
            outcomes[0].events.iter().any(|event| matches!(event, Event::Slipped { .. }));
        upon_the_board.extend(match (stakes.deed, band) {
            (Deed::KegShot { .. } | Deed::Working { .. }, Band::Failure) => Some(say!("fate-miss")),
            (Deed::Work { .. } | Deed::Leap { .. }, Band::Failure) if !has_moved => {
                Some(say!("fate-no-progress"))
            }
            (Deed::Working { .. }, _) if !roller_is_caught => Some(say!("fate-no-one")),
            _ => None,
        });
    }
    BandRow { band, ways, in_216, upon_the_board, others, roller }
}

/// What an order invites, and a line for each thing that it could do to the active combatant.
pub(crate) fn peril(level: &Level, peril: &Peril) -> (String, Vec<String>) {
    let active = peril.unit;
    let what = match peril.reaction {
        Some((unit, reaction)) => say!(
            "peril-reaction",
            unit = unit.name_in(level),
            reaction = reaction.name_in(level),
            space = peril.at
        ),
        None => say!("peril-riding", space = peril.at),
    };
    let mut odds: Vec<(u8, String)> = Vec::new();
    for row in peril.forecast.iter().flat_map(|forecast| Card::new(level, forecast).bands) {
        let spares = if peril.reaction.is_some() { Band::Failure } else { Band::Success };
        let mut fates = row.others.into_iter().chain([row.roller]);
        match (fates.find(|fate| fate.unit == active && row.band != spares), odds.last_mut()) {
            (Some(fate), Some((ways, same))) if *same == fate.headline => *ways += row.ways,
            (Some(fate), _) => odds.push((row.ways, fate.headline)),
            (None, _) => {}
        }
    }
    let line = |(ways, fate): (u8, String)| {
        say!("peril-odds", ways = ways, unit = active.name_in(level), fate = fate)
    };
    (what, odds.into_iter().map(line).collect())
}
