//! Rule 6.4: Ready names an Action and a trigger. When the trigger occurs and the Action would be
//! legal, the combatant may React to take it at once.

use bevy_reflect::Reflect;

use crate::rules::{
    Attempt, Battle, ClockId, Distance, Event, Gait, Manoeuvre, ManoeuvreChoice, Order, Path,
    Referee, Refusal, Setup, Space, Stakes, UnitId, Value, WeaponKind, WorkingKind,
    turn::reaction::{Opening, ReadyCue},
};

/// An Action, and what it waits for.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ready {
    /// What will be done.
    pub action: ReadyAction,
    /// When.
    pub trigger: Trigger,
}

/// An Action that can be held Ready.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadyAction {
    /// An attack. With no weapon named, one is chosen when the trigger occurs.
    Attack(Option<WeaponKind>),
    /// A manoeuvre.
    Manoeuvre(Manoeuvre),
    /// A Reload.
    Reload(Option<WeaponKind>),
    /// A Sprint to this space, by the best path there is when the trigger occurs.
    Sprint(Space),
    /// Help for this ally.
    Help(UnitId, Setup),
    /// Treating this combatant.
    Treat(UnitId),
    /// Work on a task clock.
    Work(ClockId),
    /// A Working. With no centre named, it is centred on the enemy.
    Use(WorkingKind, Option<Space>),
    /// A shot at this powder keg.
    Shoot(Space, Option<WeaponKind>),
}

/// What a Ready waits for.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// An enemy finishes a step within this distance.
    Within(Distance),
    /// The active enemy declares an attack or manoeuvre, on anyone.
    Attacked,
    /// An enemy is seen to finish a step in the rectangle that has these corners.
    Enters(Space, Space),
    /// An ally is seen to be Broken or killed.
    AllyFalls,
}

impl Trigger {
    /// Whether a step into `space` is what one in `watcher` waits for, sightlines aside.
    pub(in crate::rules) fn covers(self, watcher: Space, space: Space) -> bool {
        let between = |one: u8, other: u8, it: u8| (one.min(other)..=one.max(other)).contains(&it);
        match self {
            Self::Within(distance) => watcher.distance(space) <= distance,
            Self::Enters(one, other) => {
                between(one.row, other.row, space.row)
                    && between(one.column, other.column, space.column)
            }
            Self::Attacked | Self::AllyFalls => false,
        }
    }
}

impl ReadyAction {
    /// Whether it is aimed at the enemy who sets it off, as an attack or a manoeuvre.
    pub(crate) fn is_at_the_enemy(self) -> bool {
        matches!(self, Self::Attack(_) | Self::Manoeuvre(_))
    }

    /// The order that it stands for, once `enemy` has set it off from `there`.
    pub(crate) fn order(self, enemy: UnitId, there: Space) -> Order {
        Order::Attempt(match self {
            Self::Reload(weapon) => return Order::Reload(weapon),
            Self::Sprint(to) => return Order::Travel(Gait::Sprint, Path::to(to), None),
            Self::Attack(weapon) => Attempt::Attack(enemy, weapon),
            Self::Manoeuvre(it) => Attempt::Manoeuvre(it, enemy, ManoeuvreChoice::default()),
            Self::Help(ally, setup) => Attempt::Help(ally, setup),
            Self::Treat(patient) => Attempt::Treat(patient),
            Self::Work(clock) => Attempt::Work(clock),
            Self::Use(working, centre) => Attempt::Use(working, centre.unwrap_or(there)),
            Self::Shoot(keg, weapon) => Attempt::Shoot(keg, weapon),
        })
    }
}

/// How far `within` is listed, for an Action that is not aimed at the enemy.
const NEARBY: Distance = Distance(4);

impl Battle {
    /// It asks only that what is named exists, since much can change before the trigger occurs.
    pub(in crate::rules) fn check_ready(&self, unit: UnitId, ready: Ready) -> Result<(), Refusal> {
        use ReadyAction::*;
        match ready.trigger {
            Trigger::Within(Distance(0)) => return Err(Refusal::TriggerTooNear),
            Trigger::Attacked if ready.action.is_at_the_enemy() && self.is_engaged(unit) => {
                return Err(Refusal::Engaged(unit));
            }
            Trigger::Enters(one, other) => {
                self.require_on_board(one).and(self.require_on_board(other))?;
            }
            _ => {}
        }
        let require_gun = |named: Option<WeaponKind>| match named {
            Some(gun) => self.require_weapon(unit, gun).and_then(|()| {
                (!self.weapon(gun).is_melee()).then_some(()).ok_or(Refusal::NotAFirearm(gun))
            }),
            None if self.unit(unit).arms.iter().any(|it| it.powder.is_some()) => Ok(()),
            None => Err(Refusal::NoFirearm(unit)),
        };
        match ready.action {
            Attack(Some(weapon)) => self.require_weapon(unit, weapon),
            Attack(None) | Manoeuvre(_) => Ok(()),
            Reload(gun) => require_gun(gun),
            Sprint(to) => self.check_travel(unit, Gait::Sprint, &Path::to(to)).map(|_| ()),
            Help(ally, _) if ally == unit => Err(Refusal::HelpingOneself),
            Help(ally, _) => self.require_ally(unit, ally).and_then(|()| self.require_able(ally)),
            Treat(patient) => self
                .require_known(patient)
                .and_then(|()| self.unit(patient).at().map(|_| ()).ok_or(Refusal::NotOnTheBoard)),
            Work(clock) => self.fit_for(unit, clock).map(|_| ()),
            Use(working, centre) => self
                .require_unused_working(unit, working)
                .and(centre.map_or(Ok(()), |centre| self.require_on_board(centre))),
            Shoot(keg, gun) => {
                self.require_on_board(keg).and(require_gun(gun))?;
                self.is_keg(keg).then_some(()).ok_or(Refusal::NoKegAt(keg))
            }
        }
    }

    /// Each Action that `unit` has some use for naming, but a Sprint.
    pub(crate) fn ready_actions(&self, unit: UnitId) -> impl Iterator<Item = ReadyAction> {
        use ReadyAction as Action;
        let own = self.unit(unit);
        let weapons = [None].into_iter().chain(own.arms.kinds_or_unarmed().map(Some));
        let is_beside = move |&other: &UnitId| {
            other != unit
                && self.unit(other).at().is_some_and(|it| self.within_arms_reach(own.space, it))
        };
        let allies =
            self.level.units().filter(is_beside).filter(move |&it| self.are_allies(unit, it));
        let helps = allies.clone().flat_map(|ally| Setup::BOTH.map(|it| Action::Help(ally, it)));
        let tasks = self.level.clocks().filter(move |&(it, _)| self.work_stakes(unit, it).is_ok());

        let kegs =
            self.level.kegs.iter().filter(move |&&it| self.keg_stakes(unit, it, None).is_ok());
        weapons
            .map(Action::Attack)
            .chain(Manoeuvre::ALL.map(Action::Manoeuvre))
            .chain(own.arms.iter().any(|it| it.is_fired()).then_some(Action::Reload(None)))
            .chain(helps)
            .chain(allies.map(Action::Treat))
            .chain(tasks.map(|(clock, _)| Action::Work(clock)))
            .chain(self.unused_workings(unit).map(|working| Action::Use(working, None)))
            .chain(kegs.map(|&keg| Action::Shoot(keg, None)))
    }

    /// The farthest that `action` could ever reach an enemy.
    pub(crate) fn ready_range(&self, unit: UnitId, action: ReadyAction) -> Distance {
        let range = |kind| {
            let weapon = self.weapon(kind);
            let limit = self.level.visibility.filter(|_| !weapon.is_melee());
            limit.map_or(weapon.range(), |visibility| weapon.range().min(visibility.limit))
        };
        let farthest = match action {
            ReadyAction::Attack(Some(weapon)) => Some(range(weapon)),
            ReadyAction::Attack(None) => self.unit(unit).arms.kinds().map(range).max(),
            ReadyAction::Manoeuvre(_) => None,
            ReadyAction::Use(working, None) => Some(self.level.data.working(working).range),
            _ => Some(NEARBY),
        };
        farthest.unwrap_or(Distance(1)).max(Distance(1))
    }

    /// Whether an enemy in `space` has given the cue that `unit` is waiting for.
    #[inline(always)]
    pub(in crate::rules) fn is_triggered(&self, unit: UnitId, cue: ReadyCue, space: Space) -> bool {
        let here = self.unit(unit).space;
        self.unit(unit).readied.0.is_some_and(|Ready { trigger, .. }| match (trigger, cue) {
            (Trigger::Within(_), ReadyCue::Stepped) => trigger.covers(here, space),
            (Trigger::Enters(..), ReadyCue::Stepped) => {
                trigger.covers(here, space) && self.can_make_out(here, space)
            }
            (Trigger::Attacked, ReadyCue::Declared) => true,
            (Trigger::AllyFalls, ReadyCue::Fell(at)) => self.can_make_out(here, at),
            _ => false,
        })
    }

    /// `unit`'s Readied Action against `enemy`, spelled in full, and its roll if it has one. The
    /// weapon is `chosen` now if none was named.
    pub(in crate::rules) fn check_readied(
        &self,
        unit: UnitId,
        enemy: UnitId,
        chosen: Option<WeaponKind>,
    ) -> Result<(Order, Option<Stakes>), Refusal> {
        let action = match self.unit(unit).readied.0.ok_or(Refusal::Unknown)?.action {
            ReadyAction::Attack(Some(named)) if chosen.is_some_and(|chosen| chosen != named) => {
                return Err(Refusal::NotTheReadiedWeapon(named));
            }
            ReadyAction::Attack(None) => ReadyAction::Attack(chosen),
            action => action,
        };
        if action.is_at_the_enemy() {
            self.require_able(enemy)?;
        }
        match action.order(enemy, self.unit(enemy).space) {
            Order::Travel(gait, path, face) => {
                Ok((Order::Travel(gait, self.check_travel(unit, gait, &path)?, face), None))
            }
            Order::Reload(gun) => Ok((Order::Reload(Some(self.check_reload(unit, gun)?)), None)),
            order @ Order::Attempt(attempt) => {
                let (stakes, mut style) = (self.stakes(unit, attempt)?, None);
                self.adjust(Value::ReadiedStyle(unit, &mut style));
                let stakes = style.map_or(Ok(stakes), |style| self.styled(stakes, style))?;
                Ok((order, Some(stakes)))
            }
            _ => Err(Refusal::Unknown),
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn ready(&mut self, unit: UnitId, ready: Ready) {
        self.unit_mut(unit).readied.0 = Some(ready);
        self.tell(Event::Readied { unit, ready });
    }

    /// Carries out a Readied Action that [`Battle::check_readied`] has allowed.
    pub(super) fn take_readied(&mut self, unit: UnitId, order: Order, stakes: Option<Stakes>) {
        match (order, stakes) {
            (_, Some(stakes)) => self.call_for(stakes),
            (Order::Travel(gait, path, face), _) => {
                self.interrupt_the_move();
                self.set_off(unit, gait, path, face);
            }
            (Order::Reload(gun), _) => self.reload(unit, gun),
            _ => {}
        }
    }

    /// `fallen` has just been Broken or killed. An attack that this sets off is aimed at the enemy
    /// who is to blame, or else at the nearest.
    pub(in crate::rules) fn open_for_a_fall(&mut self, fallen: UnitId, how: &Event) {
        let at = self.unit(fallen).space;
        let is_an_enemy = |&other: &UnitId| self.are_enemies(fallen, other);
        let nearest = || self.enemies_of(fallen).min_by_key(|&it| self.unit(it).space.distance(at));
        if self.activation().is_some_and(|it| !it.is_ending)
            && let Some(enemy) = self.culprit(how).filter(is_an_enemy).or_else(nearest)
        {
            self.open(Opening::Readied(ReadyCue::Fell(at)), enemy);
        }
    }
}
