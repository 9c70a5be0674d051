//! Rule 2.5's stakes card, in words: Skill, Risk, Effect with every step, the odds, and what each
//! band would do. The window and text play both lay out this one value.

use super::{BandRow, Named, capitalised, modules, say, scenario::impact};
use crate::rules::*;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StakesCard {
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
    /// Each Technique that bears on the roll, with its owner, and what it does.
    pub techniques: Vec<(String, String)>,
    /// That even a hit would change nothing.
    pub waste: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepRow {
    pub change: Option<i8>,
    pub cause: String,
    pub so_far: Effect,
}

/// So many rolls in 36, to the nearest whole.
pub(crate) fn percent(ways: u8) -> String {
    say!("stakes-percent", value = (f32::from(ways) / 0.36).round())
}

impl StakesCard {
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
            bands: Band::ALL.map(|band| BandRow::new(level, forecast, band)),
            notes: notes(level, stakes.deed)
                .into_iter()
                .chain(modules::notes(level, &stakes))
                .collect(),
            techniques: (forecast.techniques.iter())
                .map(|&(unit, technique)| {
                    let TechniqueRules { name, text, .. } = level.data.technique(technique);
                    (
                        say!("stakes-technique", technique = name, unit = unit.name_in(level)),
                        text.clone(),
                    )
                })
                .collect(),
            waste: stakes
                .total_effect()
                .filter(|_| forecast.is_wasted())
                .map(|effect| say!("stakes-wasted", effect = effect.name_in(level))),
        }
    }
}

impl StakesCard {
    /// The notes and the Techniques, for where there is room to spell them all out.
    pub fn footnotes(&self) -> impl Iterator<Item = String> {
        let techniques = self.techniques.iter().map(|(name, text)| format!("{name}: {text}"));
        self.notes.iter().cloned().chain(techniques)
    }
}

pub(super) fn title(level: &Level, deed: Deed) -> String {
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
        Danger::Fall(_) => return Some(say!("stakes-fall")),
        Danger::Task(_) => say!("stakes-task"),
        Danger::Flanked => say!("stakes-flanked", unit = stakes.roller.name_in(level)),
    };
    let danger = match stakes.deed.wrestled() {
        Some(_) => say!("stakes-eased-manoeuvre", danger = danger),
        None => danger,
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
            say!("ploy-deals-strain", strain = effect as u8 * level.numbers(kind).amount)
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
    let steps = sum
        .steps()
        .map(|(why, change)| (super::cause(level, stakes, why), change))
        .chain(of_ploys)
        .map(|(cause, change)| {
            so_far += change;
            StepRow { change: Some(change), cause, so_far: Effect::from_steps(so_far) }
        });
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
