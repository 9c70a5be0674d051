//! The modules' ploys, events and refusals, in words.

use super::{Named, say, signed};
use crate::rules::*;

impl<T: Into<ModuleRule> + Copy> Named for T {
    fn name_in(self, _: &Level) -> String {
        say!("ploy-name", ploy = self.into().id())
    }
}

/// Nothing has an empty name.
impl Named for Object {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Nothing | Self::Ready(_) => String::new(),
            Self::Blow(unit, None) | Self::Gear(unit, Gear::Weapon(None)) => unit.name_in(level),
            Self::Blow(unit, Some(weapon)) => {
                say!("ploy-with", unit = unit.name_in(level), weapon = weapon.name_in(level))
            }
            Self::Gear(unit, gear) => {
                say!("ploy-gear-of", unit = unit.name_in(level), gear = gear.name_in(level))
            }
            Self::Unit(unit) => unit.name_in(level),
            Self::Space(space) => space.to_string(),
            Self::Weapon(weapon) => weapon.name_in(level),
        }
    }
}

impl Named for Gear {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Weapon(weapon) => weapon.map(|it| it.name_in(level)).unwrap_or_default(),
            Self::Shield => say!("ploy-shield"),
            Self::Armour => say!("ploy-armour"),
        }
    }
}

impl Named for Ploy {
    fn name_in(self, level: &Level) -> String {
        match self.object {
            Object::Nothing | Object::Ready(_) => self.kind.name_in(level),
            object => {
                say!("ploy-upon", ploy = self.kind.name_in(level), object = object.name_in(level))
            }
        }
    }
}

/// What a ploy does, with its numbers.
pub(crate) fn ploy_gist(level: &Level, rule: impl Into<ModuleRule>) -> String {
    let rule = rule.into();
    let &RuleNumbers { cost, modifier, steps, partial, against, hinders, range, amount, .. } =
        level.numbers(rule);
    say!(
        "ploy-gist",
        ploy = rule.id(),
        cost = cost,
        modifier = signed(modifier),
        steps = signed(steps),
        partial = signed(partial),
        against = signed(against),
        hinders = signed(hinders),
        range = range.0,
        amount = amount
    )
}

/// Each modifier to a roll, and its cause. If they pass the limit, a last one brings them back to it.
pub(super) fn modifiers(level: &Level, stakes: &Stakes) -> Vec<(i8, String)> {
    let row = |Modifier { cause, change, is_the_targets, .. }| match stakes.deed {
        _ if is_the_targets => (change, say!("ploy-of-the-target", ploy = cause.name_in(level))),
        Deed::Ploy(Ploy { kind: PloyKind::Sunder, .. }) if cause == PloyKind::Sunder.into() => {
            (change, say!("ploy-stout"))
        }
        Deed::Ploy(ploy) if cause == ploy.kind.into() && change < 0 => {
            (change, say!("ploy-opposed"))
        }
        _ => (change, cause.name_in(level)),
    };
    let excess = stakes.modifiers.iter().map(|it| it.change).sum::<i8>() - stakes.modifiers.total();
    let limit = (excess != 0).then(|| (-excess, say!("ploy-capped", most = Modifiers::MOST)));
    stakes.modifiers.iter().filter(|it| it.change != 0).map(row).chain(limit).collect()
}

/// What the bands cannot show: a style's aftermath, and a die that is thrown again.
pub(super) fn notes(level: &Level, stakes: &Stakes) -> Vec<String> {
    let own = if let Deed::Ploy(ploy) = stakes.deed { Some(ploy.kind) } else { stakes.style };
    let rerolls = stakes.throw.rerolls.then(|| match stakes.throw.keeps_partial {
        true => say!("ploy-rerolls-failure"),
        false => say!("ploy-rerolls"),
    });
    own.map(|kind| ploy_gist(level, kind)).into_iter().chain(rerolls).collect()
}

/// What would become of a combatant, if `event` is worth a word on the stakes card.
pub(super) fn fate(level: &Level, event: ModuleEvent) -> Option<String> {
    use ModuleEvent::*;
    Some(match event {
        Gained { lasting, .. } => lasting.name_in(level),
        Strain { was, now, .. } => {
            say!("news-strain-change", change = signed(now.0.cast_signed() - was.0.cast_signed()))
        }
        Interposed { .. } => say!("fate-interposed"),
        Teetering { .. } => say!("fate-teetering"),
        Clung { .. } => say!("fate-clung"),
        Retained { .. } => say!("fate-retained"),
        Sundered { gear, .. } => say!("fate-sundered", gear = gear.name_in(level)),
        MountHarmed { now, .. } => say!("fate-mount-harmed", condition = now.name_in(level)),
        _ => return None,
    })
}

/// "+ 2", or "− 1".
pub(super) fn addend(bonus: i8) -> String {
    format!("{} {}", if bonus < 0 { '−' } else { '+' }, bonus.unsigned_abs())
}

/// What is in force on a combatant. Insight is the enemy's, of it.
impl Named for Lasting {
    fn name_in(self, level: &Level) -> String {
        match (self.rule, self.target) {
            (ModuleRule::Ploy(PloyKind::Insight), _) => say!("meter-studied"),
            (rule, None) => rule.name_in(level),
            (rule, Some(unit)) => {
                say!("ploy-upon", ploy = rule.name_in(level), object = unit.name_in(level))
            }
        }
    }
}

pub(super) fn event(level: &Level, event: ModuleEvent) -> String {
    use ModuleEvent::*;
    let unit = event.unit().map(|unit| unit.name_in(level)).unwrap_or_default();
    match event {
        Used { ploy, .. } => say!("news-used", unit = unit, ploy = ploy.name_in(level)),
        Gained { lasting, .. } => {
            say!(
                "news-gained",
                unit = unit,
                ploy = lasting.name_in(level),
                kind = lasting.rule.id()
            )
        }
        Strain { now, .. } => say!("news-strain", unit = unit, now = now.0),
        Collapsed { .. } => say!("news-collapsed", unit = unit),
        Rested { dice: [first, second], .. } => {
            say!("news-rested", unit = unit, first_die = first.pips(), second_die = second.pips())
        }
        Momentum { side, now, .. } => {
            say!("news-momentum", side = side.name_in(level), now = now.0)
        }
        Revived { .. } => say!("news-revived", unit = unit),
        LostAction { .. } => say!("news-lost-action", unit = unit),
        Interposed { .. } => say!("news-interposed", unit = unit),
        Teetering { .. } => say!("news-teetering", unit = unit),
        Clung { .. } => say!("news-clung", unit = unit),
        RiderlessHarmed { at, now: Condition::Strained } => {
            say!("news-riderless-strained", space = at)
        }
        RiderlessHarmed { at, .. } => say!("news-riderless-gone", space = at),
        Retained { .. } => say!("news-retained", unit = unit),
        Sundered { gear, .. } => say!("news-sundered", unit = unit, gear = gear.name_in(level)),
        MountHarmed { now, .. } => {
            say!("news-mount-harmed", unit = unit, condition = now.name_in(level))
        }
    }
}

pub(super) fn bar(level: &Level, bar: Bar) -> String {
    use Bar::*;
    let name = |unit: UnitId| unit.name_in(level);
    match bar {
        Off(module) => say!("bar-off", module = module.name()),
        AlreadyInForce(kind) => say!("bar-in-force", ploy = kind.name_in(level)),
        NotWithin(unit, range) => say!("bar-not-within", unit = name(unit), distance = range.0),
        NotAtHand(weapon) => say!("bar-not-at-hand", weapon = weapon.name_in(level)),
        AlreadyAtHand(weapon) => say!("bar-at-hand", weapon = weapon.name_in(level)),
        OnlyOneAction(unit) => say!("bar-one-action", unit = name(unit)),
        NoGambitLeft(unit) => say!("bar-no-gambit", unit = name(unit)),
        WouldCollapse(unit, cost) => say!("bar-would-collapse", unit = name(unit), strain = cost.0),
        NoStrain(unit) => say!("bar-no-strain", unit = name(unit)),
        NoAllyNear(range) => say!("bar-no-ally", distance = range.0),
        NoSquire(unit) => say!("bar-no-squire", unit = name(unit)),
        NoRefreshments(unit) => say!("bar-no-refreshments", unit = name(unit)),
        NothingToFend => say!("bar-nothing-to-fend"),
        TooLittleMomentum(cost) => say!("bar-too-little", momentum = cost.0),
        MinorRepeated => say!("bar-repeated"),
        MoveAndSprint => say!("bar-move-and-sprint"),
        MustWithdraw(unit) => say!("bar-must-withdraw", unit = name(unit)),
        NothingToWork(space) => say!("bar-nothing-to-work", space = space),
        Unprepared(working) => say!("bar-unprepared", working = working.name_in(level)),
        NotTheLeader(unit) => say!("bar-not-the-leader", unit = name(unit)),
        AlreadyDone(kind) => say!("bar-done", ploy = kind.name_in(level)),
        NoSuccess(kind) => say!("bar-no-success", ploy = kind.name_in(level), kind = kind.id()),
        NotStrained(unit) => say!("bar-not-strained", unit = name(unit)),
        HasActed(unit) => say!("bar-has-acted", unit = name(unit)),
        NotKnown(unit, kind) => {
            say!("bar-not-known", unit = name(unit), ploy = kind.name_in(level))
        }
        Unsuited(kind, weapon) => {
            say!("bar-unsuited", ploy = kind.name_in(level), weapon = weapon.name_in(level))
        }
        NoSecondWeapon(unit) => say!("bar-no-second-weapon", unit = name(unit)),
        NoEffectLeft => say!("bar-no-effect"),
        NoRunAt(unit, least) => say!("bar-no-run", unit = name(unit), least = least),
        NotAFlyer(unit) => say!("bar-not-a-flyer", unit = name(unit)),
        NotJustMounted(unit) => say!("bar-not-just-mounted", unit = name(unit)),
        GoneTooFar(unit) => say!("bar-gone-too-far", unit = name(unit)),
        TooHurtToEvade(unit) => say!("bar-too-hurt", unit = name(unit)),
        NoReaction(unit) => say!("bar-no-reaction", unit = name(unit)),
        NoAnswer(kind) => say!("bar-no-answer", ploy = kind.name_in(level)),
        NoPlainAnswer => say!("bar-no-plain-answer"),
        NothingToSunder(unit) => say!("bar-nothing-to-sunder", unit = name(unit)),
        SecondTaskTaken => say!("bar-second-task"),
        ValueIdle(unit, creed) => {
            let value = creed.map(|creed| creed.to_string()).unwrap_or_default();
            say!("bar-value-idle", unit = name(unit), value = value)
        }
    }
}
