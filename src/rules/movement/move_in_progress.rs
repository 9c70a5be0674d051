//! Rules 4.3 and 4.6: a path is walked a step at a time. Every change of space that a combatant
//! makes of its own will goes through here, a module's included.
//!
//! Each step resolves in this order: Reaction Strikes, the step, terrain, a riding roll, Readied
//! Actions. After the last come the final Facing, Cover, and Turn.

use crate::rules::{
    Battle, Cue, Direction, Event, Gait, Moment, Path, Permission, Points, Referee, Space, Task,
    TriggerEvent, UnitId,
    turn::reaction::{Opening, ReadyCue},
};

/// A path that is being walked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MoveInProgress {
    unit: UnitId,
    gait: Gait,
    move_rules: MoveRules,
    path: Path,
    face: Option<Direction>,
    steps_taken: u8,
    /// The ground calls for at most one riding roll.
    has_rolled: bool,
    cut_short: bool,
}

/// How a path differs from that of an ordinary Move. Only an ordinary one ends in Cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rules) enum MoveRules {
    Ordinary,
    /// This ally steps the other way.
    Swap(UnitId),
    /// It follows this enemy, who has no Strike at it.
    After(UnitId),
    /// It is one step over this enemy's space, and the enemy has no Strike at it.
    Through(UnitId),
    /// It draws no Strike and no Turn, and the Facing is kept.
    Backwards,
    /// It is one step, over whatever lies between.
    Flying,
}

impl MoveInProgress {
    fn new(unit: UnitId, gait: Gait, move_rules: MoveRules, path: Path) -> Self {
        // The rolls that the ground calls for belong to a Move or a Sprint.
        let has_rolled =
            matches!(move_rules, MoveRules::Swap(_) | MoveRules::Backwards | MoveRules::Flying);
        Self {
            unit,
            gait,
            move_rules,
            path,
            face: None,
            steps_taken: 0,
            has_rolled,
            cut_short: false,
        }
    }

    fn next_space(&self) -> Option<Space> {
        self.path.get(usize::from(self.steps_taken)).copied().filter(|_| !self.cut_short)
    }

    fn ally(&self) -> Option<UnitId> {
        if let MoveRules::Swap(ally) = self.move_rules { Some(ally) } else { None }
    }
}

impl Battle {
    /// The combatant that is part-way along a path.
    pub(crate) fn mover(&self) -> Option<UnitId> {
        self.flow.movement.map(|movement| movement.unit)
    }

    /// How far along its path the mover is.
    pub(crate) fn steps_taken(&self) -> Option<u8> {
        self.flow.movement.map(|movement| movement.steps_taken)
    }

    /// Whether the mover is about to take the first step of a Move or a Sprint.
    pub(in crate::rules) fn is_at_a_first_step(&self) -> bool {
        self.flow.movement.as_ref().is_some_and(|it| {
            it.steps_taken == 0 && it.move_rules == MoveRules::Ordinary && !it.gait.is_one_step()
        })
    }

    /// Whether `unit` is the mover, or swaps with it.
    pub(in crate::rules) fn is_moving(&self, unit: UnitId) -> bool {
        self.flow.movement.as_ref().is_some_and(|it| it.unit == unit || it.ally() == Some(unit))
    }

    /// Whether the mover's next step leaves `enemy` any chance to Strike.
    pub(in crate::rules) fn is_open_to(&self, enemy: UnitId) -> bool {
        self.flow.movement.as_ref().is_some_and(|movement| {
            !movement.cut_short
                && ![MoveRules::After(enemy), MoveRules::Through(enemy)]
                    .contains(&movement.move_rules)
        })
    }

    /// `unit` has been Broken, shot, knocked Down, thrown, held or displaced: if it is moving, it stops.
    pub(in crate::rules) fn halt(&mut self, unit: UnitId) {
        let is_moving = self.is_moving(unit);
        if let Some(movement) = &mut self.flow.movement {
            movement.cut_short |= is_moving;
        }
        for task in &mut self.flow.tasks {
            if let Task::Resume(waiting) = task {
                waiting.cut_short |= waiting.unit == unit || waiting.ally() == Some(unit);
            }
        }
    }

    /// Whether the next step can still be made, since a trigger or a blast may have barred it.
    fn is_still_open(&self, movement: &MoveInProgress, to: Space) -> bool {
        let &MoveInProgress { unit, gait, move_rules, .. } = movement;
        let from = self.unit(unit).space;
        let ground_allows = match move_rules {
            MoveRules::Flying => true,
            MoveRules::Through(enemy) => {
                let between = self.unit(enemy).space;
                self.step_cost(from, between).and(self.step_cost(between, to)).is_ok()
            }
            _ if gait.is_one_step() => self.check_one_step(gait, from, to).is_ok(),
            _ => self.stride_cost(unit, from, to).is_some(),
        };
        ground_allows && (movement.ally().is_some() || self.check_landing(unit, gait, to).is_ok())
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn set_off(
        &mut self,
        unit: UnitId,
        gait: Gait,
        path: Path,
        face: Option<Direction>,
    ) {
        self.notify(Moment::WalkBegins(unit, gait, &path));
        self.start(MoveInProgress {
            face,
            ..MoveInProgress::new(unit, gait, MoveRules::Ordinary, path)
        });
        if let Some(&to) = path.last() {
            self.tell(Event::SetOff { unit, gait, to });
        }
    }

    pub(in crate::rules) fn set_off_to_swap(
        &mut self,
        unit: UnitId,
        ally: UnitId,
        face: Option<Direction>,
    ) {
        let path = Path::to(self.unit(ally).space);
        self.start(MoveInProgress {
            face,
            ..MoveInProgress::new(unit, Gait::Move, MoveRules::Swap(ally), path)
        });
        self.tell(Event::Swapping { unit, ally });
    }

    /// Starts a path that is a part of some other order.
    pub(in crate::rules) fn set_off_by(&mut self, unit: UnitId, move_rules: MoveRules, path: Path) {
        self.start(MoveInProgress::new(unit, Gait::Move, move_rules, path));
    }

    /// Sets any Move that is under way aside, until the one that is about to begin is over.
    pub(in crate::rules) fn interrupt_the_move(&mut self) {
        self.flow.movement.take().into_iter().for_each(|it| self.next(Task::Resume(it)));
    }

    pub fn resume(&mut self, movement: MoveInProgress) {
        self.flow.movement = Some(movement);
    }

    fn start(&mut self, movement: MoveInProgress) {
        self.flow.movement = Some(movement);
        self.next(Task::Leave);
    }

    pub fn leave(&mut self) {
        let Some(movement) = self.flow.movement else { return };
        match movement.next_space() {
            None => self.arrive(movement),
            Some(to) if !self.is_still_open(&movement, to) => {
                self.arrive(MoveInProgress { cut_short: true, ..movement })
            }
            Some(_) if self.could_draw_a_strike(&movement) => {
                self.next(Task::Step);
                self.open_both(Opening::Leaving, &movement);
            }
            // With no Strike to wait for, nothing can bar the step before it is made.
            Some(to) => self.step_to(movement.unit, movement.gait, to),
        }
    }

    fn could_draw_a_strike(&self, movement: &MoveInProgress) -> bool {
        let mut movers = movement.ally().into_iter().chain([movement.unit]);
        movement.gait.provokes()
            && movement.move_rules != MoveRules::Backwards
            && movers.any(|mover| self.is_worth_opening(Opening::Leaving, mover))
    }

    /// The Strikes are over, and the step goes ahead if it still can.
    pub fn take_step(&mut self) {
        let Some(movement @ MoveInProgress { unit, gait, .. }) = self.flow.movement else { return };
        match movement.next_space().filter(|&to| self.is_still_open(&movement, to)) {
            Some(to) => self.step_to(unit, gait, to),
            None => self.arrive(MoveInProgress { cut_short: true, ..movement }),
        }
    }

    /// The step is made now, unless it takes a roll.
    fn step_to(&mut self, unit: UnitId, gait: Gait, to: Space) {
        self.next(Task::Leave);
        if !gait.is_a_leap() || self.is_permitted(unit, Permission::LeapWithoutRoll) {
            return self.make_step();
        }
        match self.leap_stakes(unit, gait, to) {
            Ok(stakes) => self.next(Task::Roll(stakes)),
            Err(_) => self.halt(unit),
        }
    }

    pub(in crate::rules) fn make_step(&mut self) {
        let Some(mut movement @ MoveInProgress { unit, gait, move_rules, .. }) = self.flow.movement
        else {
            return;
        };
        let Some(to) = movement.next_space() else { return };
        if let MoveRules::Through(enemy) = move_rules
            && !self.cross(unit, self.unit(enemy).space, to)
        {
            return;
        }
        let from = self.unit(unit).space;
        let rolls = !movement.has_rolled && self.tries_the_rider(unit, gait, from, to);
        movement.steps_taken += 1;
        movement.has_rolled |= rolls;
        self.flow.movement = Some(movement);

        match gait {
            Gait::Dismount => self.leave_mount(unit),
            Gait::Mount => self.unhitch(to),
            _ => {}
        }
        let keeps_its_line = self.unit(unit).facing.0 == from.direction_to(to);
        if move_rules != MoveRules::Backwards {
            self.unit_mut(unit).facing.0 = from.direction_to(to);
        }
        self.note_step(unit, gait, movement.steps_taken > 1 && keeps_its_line);
        self.change_space(unit, to);
        self.tell(Event::Stepped { unit, from, to });
        if gait == Gait::Mount {
            self.take_mount(unit);
        }
        let ally = movement.ally();
        ally.into_iter().for_each(|ally| self.make_way(ally, from));
        let brought = self.bring_burden(unit, from);
        let brought_by_ally = ally.and_then(|ally| self.bring_burden(ally, to));
        for moved in [Some(unit), ally, brought, brought_by_ally].into_iter().flatten() {
            self.enter_terrain(moved);
        }

        self.give_cue(Cue::Approach, unit, unit);
        self.open_both(Opening::Readied(ReadyCue::Stepped), &movement);
        if rolls {
            self.call_for_riding_roll(unit);
        }
    }

    /// A Setup outlasts no step but a climb or a jump, and the Activation keeps count of its run.
    fn note_step(&mut self, unit: UnitId, gait: Gait, is_straight: bool) {
        self.unit_mut(unit).setup.0.take_if(|_| !gait.is_a_leap());
        if let Some(own) = self.flow.activation_mut().filter(|it| it.unit == unit) {
            own.has_stepped = true;
            own.straight_steps = if is_straight { own.straight_steps + 1 } else { 1 };
        }
    }

    /// Enters an enemy's space on the way to `beyond`. The terrain acts there, but no one Reacts,
    /// since two able combatants cannot stay in one space. Returns whether `unit` can go on.
    fn cross(&mut self, unit: UnitId, to: Space, beyond: Space) -> bool {
        let from = self.unit(unit).space;
        self.change_space(unit, to);
        self.tell(Event::Stepped { unit, from, to });
        self.enter_terrain(unit);
        // The mount of a rider who falls there runs on.
        let mounts = self.ground.mounts.iter_mut();
        mounts.filter(|mount| mount.space == to).for_each(|mount| mount.space = beyond);
        self.unit(unit).is_able()
    }

    fn arrive(&mut self, movement: MoveInProgress) {
        let MoveInProgress { unit, gait, move_rules, .. } = movement;
        self.flow.movement = None;
        if movement.cut_short {
            if let Some(own) = self.flow.activation_mut().filter(|it| it.unit == unit) {
                (own.points_left, own.straight_steps) = (Points(0), 0);
            }
            return self.tell(Event::CutShort { unit });
        }
        if let Some(facing) = movement.face {
            self.face(unit, facing);
        }
        if move_rules == MoveRules::Ordinary {
            if matches!(gait, Gait::Move | Gait::Withdraw) {
                self.take_cover(unit);
            }
            self.note_arrival(unit, gait);
        }
        if !movement.path.is_empty() && move_rules != MoveRules::Backwards {
            self.open_both(Opening::Arrived, &movement);
        }
    }

    /// The mover's opening is answered before its ally's.
    fn open_both(&mut self, how: Opening, movement: &MoveInProgress) {
        movement.ally().into_iter().chain([movement.unit]).for_each(|by| self.open(how, by));
    }

    /// Any change of space ends Cover and holds.
    pub(in crate::rules) fn change_space(&mut self, unit: UnitId, to: Space) {
        self.end_hold(unit);
        let tail = self.tail_in(self.unit(unit).mount.0, self.unit(unit).space);
        let combatant = self.unit_mut(unit);
        let from = std::mem::replace(&mut combatant.space, to);
        combatant.tail.0 = tail;
        combatant.cover.0 = false;
        self.note(TriggerEvent::Moved { unit, from, to });
    }

    pub(in crate::rules) fn face(&mut self, unit: UnitId, facing: Direction) {
        if std::mem::replace(&mut self.unit_mut(unit).facing.0, facing) != facing {
            self.tell(Event::Faced { unit, facing });
        }
    }
}
