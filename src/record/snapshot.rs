//! A battle between Activations, rebuilt from its JSON state. A file may say anything, so every name
//! and number is checked against the level.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    notation::{ENDINGS, WHEREABOUTS, find, read_order},
    rules::*,
};

/// The battle, or the name of the first part of `state` that cannot be true.
pub(super) fn restore(level: &Arc<Level>, state: &Value) -> Result<Battle, &'static str> {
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

fn number<T: TryFrom<u64> + PartialOrd>(value: &Value, most: T) -> Option<T> {
    T::try_from(value.as_u64()?).ok().filter(|number| *number <= most)
}

/// The variant that is spelled as its name is.
fn variant<T: Copy + std::fmt::Debug>(value: &Value, all: &[T]) -> Option<T> {
    let name = value.as_str()?;
    all.iter().copied().find(|variant| format!("{variant:?}").eq_ignore_ascii_case(name))
}

/// `Some(None)` for null, and `None` if `read` makes nothing of anything else.
fn unless_null<T>(value: &Value, read: impl FnOnce(&Value) -> Option<T>) -> Option<Option<T>> {
    if value.is_null() { Some(None) } else { read(value).map(Some) }
}

/// A Broken mount has thrown its rider and gone.
fn steed(value: &Value) -> Option<Steed> {
    let condition =
        unless_null(value, |it| variant(it, &Condition::ALL[..Condition::Broken as usize]))?;
    Some(condition.map(Steed).unwrap_or_default())
}

fn list(value: &Value, most: usize) -> Option<&[Value]> {
    value.as_array().map(Vec::as_slice).filter(|items| items.len() <= most)
}

fn each<T>(value: &Value, most: usize, read: impl FnMut(&Value) -> Option<T>) -> Option<Vec<T>> {
    list(value, most)?.iter().map(read).collect()
}

struct StateReader<'a> {
    level: &'a Level,
    state: &'a Value,
}

impl StateReader<'_> {
    fn space(&self, value: &Value) -> Option<Space> {
        Space::named(value.as_str()?).filter(|&space| self.level.board().contains(space))
    }

    fn side(&self, value: &Value) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| value == self.level.side_id(side))
    }

    fn mount(&self, value: &Value) -> Option<MountKind> {
        find(value.as_str()?, self.level.data.mount_kinds())
    }

    fn weapon(&self, kind: &Value, reloads: &Value) -> Option<Weapon> {
        let kind = find(kind.as_str()?, self.level.data.weapon_kinds())?;
        let Some(gun) = self.level.data.weapon(kind).firearm() else {
            return Some(self.level.data.issue(kind));
        };
        let powder = match number(reloads, gun.reload)? {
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
        let (level, sheet) = (self.level, self.level.sheet(id));
        let unit = &self.state["units"][&sheet.id];
        let flag = |field: &str| unit[field].as_bool();
        let order = |verb: &str, rest: &Value| {
            read_order(level, &format!("{verb} {}", rest.as_str()?)).ok()
        };
        let load = |verb, field: &str| {
            unless_null(&unit[field], |name| match order(verb, name)? {
                Order::TakeUp(load) => Some(load),
                _ => None,
            })
        };
        let ready = unless_null(&unit["ready"], |line| match order("", line)? {
            Order::Ready(ready) => Some(ready),
            _ => None,
        });
        let holder = level.units().find(|&other| unit["held_by"] == level.unit_id(other));
        let presence =
            variant(&unit["presence"], &[Presence::Awaited, Presence::Present, Presence::Left])?;
        Some(Combatant {
            space: self.space(&unit["last_at"])?,
            facing: Facing(variant(&unit["facing"], &Direction::ALL)?),
            condition: variant(&unit["condition"], &Condition::ALL)?,
            unstable: Unstable(unless_null(&unit["dying"], |marked| {
                number(marked, UNSTABLE_SEGMENTS - 1)
            })?),
            stance: variant(&unit["stance"], &[Stance::Standing, Stance::Low, Stance::Down])?,
            cover: Cover(flag("in_cover")?),
            reaction: ReactionAvailable(flag("reaction")?),
            off_balance: OffBalance(flag("off_balance")?),
            exposed: Exposed(flag("exposed")?),
            hold: holder.map_or(
                Hold::Free,
                if unit["hold"] == "Pinned" { Hold::Pinned } else { Hold::Grappled },
            ),
            mount: Mounted(unless_null(&unit["mount"], |kind| self.mount(kind))?),
            readied: Readied(ready?),
            setup: Helped(unless_null(&unit["setup"], |setup| variant(setup, &Setup::BOTH))?),
            arms: self.arms(unit)?,
            activations: ActivationsLeft(match presence {
                Presence::Awaited => sheet.activations,
                _ => number(&unit["activations"], sheet.activations)?,
            }),
            presence,
            burden: Burden(load("carry", "carrying")?.or(load("lead", "leading")?)),
            used: self.used(&unit["used"], sheet)?,
            strain: unless_null(&unit["strain"], |strain| number(strain, sheet.threshold.0))?
                .map_or(sheet.start.strain, Strain),
            edges: unless_null(&unit["in_force"], |listed| self.edges(listed))?.unwrap_or_default(),
            steed: steed(&unit["mount_condition"])?,
        })
    }

    fn edges(&self, listed: &Value) -> Option<Edges> {
        let mut edges = Edges::default();
        for line in list(listed, PloyKind::ALL.len())? {
            let mut words = line.as_str()?.split(' ');
            let kind = find(words.next()?, PloyKind::ALL.iter().map(|&kind| (kind.id(), kind)))?;
            let ploy = match words.next() {
                Some(id) => {
                    Ploy::on(kind, self.level.units().find(|&unit| self.level.unit_id(unit) == id)?)
                }
                None => Ploy::plain(kind),
            };
            edges.add(ploy).then_some(())?;
        }
        Some(edges)
    }

    fn impetus(&self) -> Option<Impetus> {
        let (mut impetus, most) = (Impetus::default(), self.level.ploy(PloyKind::Pool).amount);
        if self.level.modules().has(Module::Momentum) {
            for side in Side::BOTH {
                impetus.pools[side.index()] =
                    Momentum(number(&self.state["momentum"][self.level.side_id(side)], most)?);
            }
            let lit = each(&self.state["fuses"], impetus.fuses.len(), |space| self.space(space))?;
            impetus.fuses.iter_mut().zip(lit).for_each(|(fuse, space)| *fuse = Some(space));
        }
        Some(impetus)
    }

    fn arms(&self, unit: &Value) -> Option<Arms> {
        let (kinds, mut arms) = (unit["weapons"].as_array()?, Arms::default());
        for (slot, kind) in kinds.iter().enumerate() {
            let weapon = self.weapon(kind, &unit["reloads"][slot]).filter(|_| !arms.is_full())?;
            arms.push(weapon);
        }
        Some(arms)
    }

    fn used(&self, listed: &Value, sheet: &Sheet) -> Option<Used> {
        let mut used = Used::default();
        for id in listed.as_array()? {
            let is_it = |&slot: &usize| {
                *id == self.level.data.working(sheet.workings[slot]).id && !used.contains(slot)
            };
            used.insert((0..sheet.workings.len()).find(is_it)?);
        }
        Some(used)
    }

    fn ground(&self, units: &[Combatant]) -> Option<Ground> {
        let (state, mut ground) = (self.state, self.level.ground.clone());
        // Play makes no weapons and no mounts. What is carried counts too, or a state that was
        // accepted could be refused once it had been put down.
        let room = |unit: &Combatant| MOST_WEAPONS - unit.arms.iter().count();
        let weapons = ground.weapons.len() + units.iter().map(room).sum::<usize>();
        let mounts = ground.mounts.len() + units.iter().filter(|unit| !unit.is_rider()).count();
        let spaces = ground.board.columns() * ground.board.rows();
        ground.weapons = each(&state["weapons"], weapons, |lying| {
            Some(Lying {
                space: self.space(&lying["at"])?,
                weapon: self.weapon(&lying["kind"], &lying["reloads"])?,
            })
        })?;
        ground.mounts = each(&state["mounts"], mounts, |mount| {
            Some(Riderless {
                space: self.space(&mount["at"])?,
                kind: self.mount(&mount["kind"])?,
                steed: steed(&mount["condition"])?,
            })
        })?;
        for (loot, sheet) in ground.loot.iter_mut().zip(&self.level.scenario.loot) {
            let facts = &state["loot"][&sheet.id];
            *loot = Loot {
                space: self.space(&facts["last_at"])?,
                whereabouts: find(facts["is"].as_str()?, WHEREABOUTS)?,
            };
        }
        for change in list(&state["terrain"], spaces)? {
            let tile = self
                .level
                .data
                .tile(char::deserialize(&change["is"]).ok()?)
                .filter(|tile| !tile.is_keg())?;
            ground.board_mut().lay(self.space(&change["at"])?, tile);
        }
        for cloud in list(&state["smoke"], spaces)? {
            let smoke = Smoke::for_rounds(number(&cloud["rounds"], u8::MAX)?)?;
            ground.board_mut().add_smoke(self.space(&cloud["at"])?, smoke);
        }
        Some(ground)
    }

    fn flow(&self) -> Option<Flow> {
        let (level, state) = (self.level, self.state);
        let round = number(&state["round"], level.last_round.0).filter(|&round| round > 0)?;
        let mut flow = Flow::paused(level, Round(round), self.pause()?);
        flow.impetus = self.impetus()?;
        for side in Side::BOTH {
            flow.surprised[side.index()] =
                state["surprised"].as_array()?.contains(&level.side_id(side).into());
            for (index, objective) in level.side(side).objectives.iter().enumerate() {
                let standing = &state["objectives"][level.side_id(side)][index];
                let counts_rounds = matches!(objective.goal, Goal::Hold { .. } | Goal::Last(_));
                flow.progress.objectives[side.index()][index] = Headway {
                    met: standing["status"] == "met" && !matches!(objective.goal, Goal::Rout),
                    rounds: if counts_rounds { number(&standing["done"], round)? } else { 0 },
                };
            }
        }
        for (dial, clock) in flow.progress.dials.iter_mut().zip(&level.scenario.clocks) {
            let facts = &state["clocks"][&clock.id];
            *dial = Dial {
                marked: number(&facts["marked"], clock.segments)?,
                running: facts["running"].as_bool()?,
            };
        }
        for index in list(&state["spent_triggers"], MOST_TRIGGERS)? {
            flow.progress.spent.insert(number(index, MOST_TRIGGERS - 1)?);
        }
        Some(flow)
    }

    fn pause(&self) -> Option<Pause> {
        let (decision, ending) = (&self.state["decision"], &self.state["ending"]);
        Some(match decision["kind"].as_str() {
            Some("first") => Pause::ChoosingFirst(Some(self.side(&decision["side"])?)),
            Some("activate") => Pause::ChoosingCombatant(self.side(&decision["side"])?),
            Some(_) => return None,
            None => {
                let line =
                    self.level.scenario.lines.iter().position(|line| ending["text"] == line.text);
                let ending = match find(ending["by"].as_str()?, ENDINGS)? {
                    Ending::Decree(_) => Ending::Decree(line.map(|line| LineId(line as u8))),
                    ending => ending,
                };
                Pause::Over(Verdict::new(self.side(&self.state["winner"]), ending))
            }
        })
    }
}
