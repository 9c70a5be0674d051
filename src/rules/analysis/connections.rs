//! Every way from one space to the next, for judging a map before anyone has moved on it.

use crate::rules::{Battle, Direction, Gait, Harm, Nature, Space};

impl Battle {
    /// Each space in this direction that someone in `from` could next be in or reach into, whoever
    /// is in the way and whatever it costs, and whether getting there would Break them.
    pub(crate) fn ways(&self, from: Space, way: Direction) -> impl Iterator<Item = (Space, bool)> {
        let next = self.board().neighbour(from, way);
        let beyond = next.and_then(|next| self.board().neighbour(next, way));
        let leaps = |gait, to| self.check_leap(gait, from, to).is_ok();
        let step_or_vault = self.step_or_vault(from, way).map(|(to, _)| to);
        let near = next.filter(|&to| self.adjacent(from, to) || leaps(Gait::Climb, to));
        let jump = beyond.filter(|&to| leaps(Gait::Jump, to));
        let slip = next.filter(|&gap| jump.is_some() && self.tile(gap).nature == Nature::DeepWater);
        let falls = [self.ground_behind(from, way), slip].into_iter().flatten();
        let falls = falls.map(move |to| (to, self.fall(from, to).1 == Some(Harm::Broken)));
        let willing = [step_or_vault, near, jump].into_iter().flatten().map(|to| (to, false));
        willing.chain(falls).filter(|&(to, _)| self.tile(to).cost.is_some())
    }
}
