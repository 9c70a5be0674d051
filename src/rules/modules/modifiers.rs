//! What the modules add to a roll or its Effect, or take from them. Each shows in the stakes, and
//! their sum on the roll is held within 3 either way.

use super::ModuleRule;

/// One change to a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modifier {
    /// Why.
    pub cause: ModuleRule,
    /// What it adds to the dice.
    pub change: i8,
    /// What it adds to the Effect.
    pub steps: i8,
    /// Whether it comes of what the target has in force.
    pub is_the_targets: bool,
}

/// The modifiers to one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifiers {
    slots: [Modifier; 8],
    count: u8,
    change: i8,
    steps: i8,
}

impl Default for Modifiers {
    fn default() -> Self {
        let blank = Modifier {
            cause: super::Passive::Wind.into(),
            change: 0,
            steps: 0,
            is_the_targets: false,
        };
        Self { slots: [blank; 8], count: 0, change: 0, steps: 0 }
    }
}

impl Modifiers {
    pub(crate) const MOST: i8 = 3;

    /// Each, in the order that it was found.
    pub fn iter(self) -> impl Iterator<Item = Modifier> {
        self.slots.into_iter().take(self.count.into())
    }

    /// What they add to the dice together.
    pub fn total(&self) -> i8 {
        self.change.clamp(-Self::MOST, Self::MOST)
    }

    /// What they add to the Effect together.
    pub fn steps(&self) -> i8 {
        self.steps
    }

    pub(crate) fn has(self, cause: impl Into<ModuleRule>) -> bool {
        let cause = cause.into();
        self.iter().any(|known| known.cause == cause)
    }

    pub(super) fn add(&mut self, cause: impl Into<ModuleRule>, change: i8) {
        self.shift(cause, change, 0);
    }

    pub(super) fn shift(&mut self, cause: impl Into<ModuleRule>, change: i8, steps: i8) {
        self.push(Modifier { cause: cause.into(), change, steps, is_the_targets: false });
    }

    pub(super) fn add_for_the_target(&mut self, cause: impl Into<ModuleRule>, change: i8) {
        self.push(Modifier { cause: cause.into(), change, steps: 0, is_the_targets: true });
    }

    /// Any that there is no room for are counted in with the last.
    fn push(&mut self, modifier: Modifier) {
        let Modifier { change, steps, .. } = modifier;
        if (change, steps) == (0, 0) {
            return;
        }
        (self.change, self.steps) = (self.change + change, self.steps + steps);
        if let Some(free) = self.slots.get_mut(usize::from(self.count)) {
            *free = modifier;
            self.count += 1;
        } else if let Some(last) = self.slots.last_mut() {
            (last.change, last.steps) = (last.change + change, last.steps + steps);
        }
    }
}
