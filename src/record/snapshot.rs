//! A battle between Activations, rebuilt from its JSON state. A file may say anything, so every name
//! and number is checked against the level.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    notation::{ENDINGS, find, read_order, state_format::*},
    rules::*,
    text::say,
};

/// The battle, or what is wrong with `state`.
pub(super) fn restore(level: &Arc<Level>, state: &Value) -> Result<Battle, String> {
    let state = StateJson::deserialize(state).map_err(|error| error.to_string())?;
    rebuild(level, &state).map_err(|part| say!("save-bad-state", part = part))
}

/// The battle, or the name of the first part of `state` that cannot be true.
fn rebuild(level: &Arc<Level>, state: &StateJson) -> Result<Battle, &'static str> {
    let reader = StateReader { level, state };
    let units = reader.units().ok_or("units")?;
    let ground = reader.ground(&units).ok_or("ground")?;
    let battle = Battle::assemble(Arc::clone(level), units, ground, reader.flow().ok_or("flow")?);
    let can_go_on = match battle.decision() {
        Some(Decision::Activate(side)) => battle.ready_of(side).next().is_some(),
        _ => true,
    };
    let are_sound = level.units().all(|unit| has_a_sound_burden(&battle, unit));
    (can_go_on && are_sound).then_some(battle).ok_or("units")
}

fn has_a_sound_burden(battle: &Battle, unit: UnitId) -> bool {
    battle.unit(unit).burden.0.is_none_or(|load| {
        let fits = match load {
            Load::Body(other) => battle.unit(other).has_fallen(),
            Load::Follower(other) => battle.side_of(other).is_none(),
            _ => true,
        };
        fits && battle.unit(unit).is_able() && battle.space_of(load).is_some()
    })
}

fn at_most<T: PartialOrd>(number: T, most: T) -> Option<T> {
    (number <= most).then_some(number)
}

/// `Some(None)` if nothing is given, and `None` if `read` makes nothing of what is.
fn if_given<T, U>(given: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    given.map_or(Some(None), |given| read(given).map(Some))
}

/// A Broken mount has thrown its rider and gone.
fn steed(condition: Option<Condition>) -> Option<Steed> {
    at_most(condition.unwrap_or(Condition::Unhurt), Condition::Wounded).map(Steed)
}

fn each<T, U>(items: &[T], most: usize, read: impl FnMut(&T) -> Option<U>) -> Option<Vec<U>> {
    at_most(items.len(), most).and_then(|_| items.iter().map(read).collect())
}

struct StateReader<'a> {
    level: &'a Level,
    state: &'a StateJson<'a>,
}

impl StateReader<'_> {
    fn space(&self, space: Space) -> Option<Space> {
        self.level.board().contains(space).then_some(space)
    }

    /// Each space of these runs, with what is true of it. They must be in reading order.
    fn runs<'a, T: Copy>(
        &self,
        runs: impl Iterator<Item = (&'a str, T)>,
    ) -> Option<Vec<(Space, T)>> {
        let mut all: Vec<(Space, T)> = Vec::new();
        for (at, fact) in runs {
            let (first, last) = at.split_once(':').unwrap_or((at, at));
            let (first, last) =
                (self.space(Space::named(first)?)?, self.space(Space::named(last)?)?);
            let is_next =
                first.row == last.row && all.last().is_none_or(|&(known, _)| known < first);
            is_next.then_some(())?;
            all.extend(
                (first.column..=last.column).map(|column| (Space { column, ..first }, fact)),
            );
        }
        Some(all)
    }

    fn side(&self, id: Option<&str>) -> Option<Side> {
        self.level.side_with_id(id?)
    }

    fn unit_named(&self, id: &str) -> Option<UnitId> {
        self.level.units().find(|&unit| self.level.unit_id(unit) == id)
    }

    fn mount(&self, kind: &str) -> Option<MountKind> {
        find(kind, self.level.data.mount_kinds())
    }

    fn weapon(&self, kind: &str, reloads: Option<u8>) -> Option<Weapon> {
        let kind = find(kind, self.level.data.weapon_kinds())?;
        let Some(gun) = self.level.data.weapon(kind).firearm() else {
            return Some(self.level.data.issue(kind));
        };
        let powder = match at_most(reloads?, gun.reload)? {
            0 => Powder::Loaded,
            reloads => Powder::Fired { rammed: gun.reload - reloads },
        };
        Some(Weapon { kind, powder: Some(powder) })
    }

    fn units(&self) -> Option<Vec<Combatant>> {
        let mut units: Vec<_> =
            self.level.units().map(|unit| self.unit(unit)).collect::<Option<_>>()?;
        for held in self.level.units() {
            if let Some(holder) = units[held.index()].hold.holder() {
                let was = std::mem::replace(&mut units[holder.index()].hold, Hold::Holding(held));
                (was == Hold::Free).then_some(())?;
            }
        }
        Some(units)
    }

    fn unit(&self, id: UnitId) -> Option<Combatant> {
        let (level, scenario) = (self.level, &self.level.scenario);
        let unit = self.state.units.get(level.unit_id(id))?;
        let changed = |place: u8| {
            scenario.changed_sheets.get(usize::from(place)).filter(|it| it.id == level.unit_id(id))
        };
        let sheet = if_given(unit.changed, changed)?.unwrap_or(level.sheet(id));
        if_given(unit.given_role, |place| scenario.roles.get(usize::from(place)))?;
        let side = if scenario.changes_sides { self.side(unit.side) } else { None };
        let load = |verb: &str, name: &Option<String>| {
            if_given(name.as_ref(), |name| match read_order(level, &format!("{verb} {name}")) {
                Ok(Order::TakeUp(load)) => Some(load),
                _ => None,
            })
        };
        let ready = if_given(unit.ready.as_ref(), |line| match read_order(level, line) {
            Ok(Order::Ready(ready)) => Some(ready),
            _ => None,
        });
        let held = if unit.hold == Some("Pinned") { Hold::Pinned } else { Hold::Grappled };
        Some(Combatant {
            space: self.space(unit.last_at)?,
            facing: Facing(unit.facing),
            condition: unit.condition,
            unstable: Unstable(if_given(unit.dying, |it| at_most(it, UNSTABLE_SEGMENTS - 1))?),
            stance: unit.stance,
            cover: Cover(unit.in_cover),
            reaction: ReactionAvailable(unit.reaction),
            off_balance: OffBalance(unit.off_balance),
            exposed: Exposed(unit.exposed),
            hold: unit.held_by.and_then(|id| self.unit_named(id)).map_or(Hold::Free, held),
            mount: Mounted(if_given(unit.mount, |kind| self.mount(kind))?),
            readied: Readied(ready?),
            setup: Helped(unit.setup),
            arms: self.arms(unit)?,
            activations: ActivationsLeft(match unit.presence {
                Presence::Awaited => sheet.kit.activations,
                _ => at_most(unit.activations, sheet.kit.activations)?,
            }),
            presence: unit.presence,
            burden: Burden(load("carry", &unit.carrying)?.or(load("lead", &unit.leading)?)),
            used: self.used(&unit.used, sheet)?,
            strain: at_most(unit.strain.map_or(sheet.start.strain, Strain), sheet.kit.threshold)?,
            in_force: self.in_force(unit.in_force.as_deref().unwrap_or_default())?,
            steed: steed(unit.mount_condition)?,
            tail: Tail(self.tail(unit.tail, unit.mount)?),
            crawled: Crawled(unit.crawled),
            allegiance: Allegiance(side.or(level.side_of(id))),
            altered: Altered { sheet: unit.changed, role: unit.given_role },
            spent_techniques: self.spent_techniques(&unit.spent_techniques)?,
        })
    }

    /// Only a long mount has one.
    fn tail(&self, tail: Option<Space>, mount: Option<&str>) -> Option<Option<Space>> {
        if_given(tail, |tail| {
            self.space(tail).filter(|_| {
                mount
                    .and_then(|it| self.mount(it))
                    .is_some_and(|it| self.level.data.mount(it).is_long)
            })
        })
    }

    fn spent_techniques(&self, ids: &[&str]) -> Option<SpentTechniques> {
        let mut spent = SpentTechniques::default();
        at_most(ids.len(), self.level.data.techniques.len())?;
        for id in ids {
            spent.insert(find(id, self.level.data.technique_kinds())?);
        }
        Some(spent)
    }

    fn in_force(&self, lines: &[String]) -> Option<InForce> {
        let mut in_force = InForce::default();
        at_most(lines.len(), ModuleRule::COUNT)?;
        for line in lines {
            let mut words = line.split(' ');
            let rule = find(words.next()?, ModuleRule::all().map(|rule| (rule.id(), rule)))?;
            let lasting = match words.next() {
                Some(id) => Lasting::on(rule, self.unit_named(id)?),
                None => rule.into(),
            };
            in_force.add(lasting).then_some(())?;
        }
        Some(in_force)
    }

    fn momentum(&self) -> Option<MomentumState> {
        let (mut momentum, most) =
            (MomentumState::default(), self.level.numbers(Passive::Pool).amount);
        if self.level.modules().has(Module::Momentum) {
            for side in Side::BOTH {
                let pool = self.state.momentum.as_ref()?.get(self.level.side_id(side))?;
                momentum.pools[side.index()] = Momentum(at_most(*pool, most)?);
            }
            let lit = each(self.state.fuses.as_ref()?, momentum.fuses.len(), |&at| self.space(at))?;
            momentum.fuses.iter_mut().zip(lit).for_each(|(fuse, space)| *fuse = Some(space));
        }
        Some(momentum)
    }

    fn arms(&self, unit: &UnitJson) -> Option<Arms> {
        let mut arms = Arms::default();
        for (slot, kind) in unit.weapons.iter().enumerate() {
            let reloads = unit.reloads.get(slot).copied().flatten();
            arms.push(self.weapon(kind, reloads).filter(|_| !arms.is_full())?);
        }
        Some(arms)
    }

    fn used(&self, ids: &[&str], sheet: &UnitSheet) -> Option<Used> {
        let mut used = Used::default();
        for id in ids {
            let is_it = |&slot: &usize| {
                *id == self.level.data.working(sheet.kit.workings[slot]).id && !used.contains(slot)
            };
            used.insert((0..sheet.kit.workings.len()).find(is_it)?);
        }
        Some(used)
    }

    fn ground(&self, units: &[Combatant]) -> Option<Ground> {
        let (state, mut ground) = (self.state, self.level.ground.clone());
        // Play makes no mounts, and only a `Change` makes weapons. What is carried counts too, or a state that was
        // accepted could be refused once it had been put down.
        let room = |unit: &Combatant| MOST_WEAPONS - unit.arms.iter().count();
        let issued = MOST_WEAPONS * self.level.scenario.changed_sheets.len();
        let weapons = ground.weapons.len() + issued + units.iter().map(room).sum::<usize>();
        let mounts = ground.mounts.len() + units.iter().filter(|unit| !unit.is_rider()).count();
        ground.weapons = each(&state.weapons, weapons, |lying| {
            let weapon = self.weapon(lying.kind, lying.reloads)?;
            Some(LyingWeapon { space: self.space(lying.at)?, weapon })
        })?;
        ground.mounts = each(&state.mounts, mounts, |mount| {
            let (space, kind) = (self.space(mount.at)?, self.mount(mount.kind)?);
            let tail = self.tail(mount.tail, Some(mount.kind))?;
            Some(RiderlessMount { space, kind, steed: steed(mount.condition)?, tail })
        })?;
        for (loot, sheet) in ground.loot.iter_mut().zip(&self.level.scenario.loot) {
            let facts = state.loot.get(sheet.id.as_str())?;
            *loot = Loot { space: self.space(facts.last_at)?, location: facts.is };
        }
        for (space, symbol) in self.runs(state.terrain.iter().map(|it| (&*it.at, it.is)))? {
            let tile = self.level.data.tile(symbol).filter(|tile| !tile.is_keg())?;
            ground.board_mut().lay(space, tile);
        }
        for (space, rounds) in self.runs(state.smoke.iter().map(|it| (&*it.at, it.rounds)))? {
            ground.board_mut().add_smoke(space, Smoke::for_rounds(rounds)?);
        }
        Some(ground)
    }

    fn flow(&self) -> Option<Flow> {
        let (level, state) = (self.level, self.state);
        let round = at_most(state.round, level.last_round.0).filter(|&round| round > 0)?;
        let mut flow = Flow::paused(level, Round(round), self.pause()?);
        flow.momentum_state = self.momentum()?;
        for side in Side::BOTH {
            flow.surprised[side.index()] = state.surprised.contains(&level.side_id(side));
            for (index, objective) in level.side(side).objectives.iter().enumerate() {
                let score = state.objectives.get(level.side_id(side))?.get(index)?;
                let counts_rounds = matches!(objective.goal, Goal::Hold { .. } | Goal::Last(_));
                flow.progress.objectives[side.index()][index] = ObjectiveProgress {
                    is_out_of_play: score.status == ObjectiveStatus::Inactive,
                    met: score.status == ObjectiveStatus::Met
                        && (objective.bonus.is_some() || !matches!(objective.goal, Goal::Rout)),
                    rounds: if counts_rounds { at_most(score.done, round)? } else { 0 },
                };
            }
        }
        for (dial, clock) in flow.progress.dials.iter_mut().zip(&level.scenario.clocks) {
            let &ClockJson { marked, running, .. } = state.clocks.get(clock.id.as_str())?;
            *dial = ClockState { marked: at_most(marked, clock.segments)?, running };
        }
        for index in
            each(&state.spent_triggers, MOST_TRIGGERS, |&it| at_most(it, MOST_TRIGGERS - 1))?
        {
            flow.progress.spent.insert(index);
        }
        self.story(&mut flow.progress)?;
        Some(flow)
    }

    fn story(&self, progress: &mut ScenarioProgress) -> Option<()> {
        let (level, state) = (self.level, self.state);
        for (flag, sheet) in level.flags() {
            progress.flags.put(flag, *state.flags.get(sheet.id.as_str())?);
        }
        for (count, counter) in progress.counts.iter_mut().zip(&level.scenario.counters) {
            *count = at_most(*state.counters.get(counter.id.as_str())?, HIGHEST_COUNT)?;
        }
        for side in Side::BOTH.into_iter().filter(|&side| level.has_sentries(side)) {
            progress.unaware[side.index()] = !*state.alarms.get(level.side_id(side))?;
        }
        for &place in state.question.iter().flat_map(|question| &question.waiting) {
            level.scenario.questions.get(usize::from(place))?;
            progress.asked |= 1 << place;
        }
        Some(())
    }

    fn pause(&self) -> Option<Pause> {
        Some(match self.state.decision {
            Some(DecisionJson { kind: "first", side, .. }) => {
                Pause::ChoosingFirst(Some(self.side(side)?))
            }
            Some(DecisionJson { kind: "activate", side, .. }) => {
                Pause::ChoosingCombatant(self.side(side)?)
            }
            Some(DecisionJson { kind: "answer", .. }) => {
                Pause::ChoosingCombatant(self.side(self.state.question.as_ref()?.then)?)
            }
            Some(_) => return None,
            None => {
                let &EndingJson { by, text } = self.state.ending.as_ref()?;
                let line =
                    self.level.scenario.lines.iter().position(|line| text == Some(&line.text));
                let ending = match find(by, ENDINGS)? {
                    Ending::Decree(_) => Ending::Decree(line.map(|line| LineId(line as u8))),
                    ending => ending,
                };
                Pause::Over(Verdict::new(self.side(self.state.winner), ending))
            }
        })
    }
}
