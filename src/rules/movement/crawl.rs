//! Rule 9.2: once a round, in any Activation of its side, one of the Broken who is not Unstable may
//! crawl a space. It is free, and no one may React.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{Battle, Event, Load, Referee, Refusal, Space, Task, UnitId};

/// Whether one of the Broken has crawled this round.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Crawled(pub bool);

impl Battle {
    pub(in crate::rules) fn check_crawl(
        &self,
        active: UnitId,
        unit: UnitId,
        to: Space,
    ) -> Result<(), Refusal> {
        self.require_ally(active, unit)?;
        self.require_on_board(to)?;
        let crawler = self.unit(unit);
        let from = crawler.at().ok_or(Refusal::NotOnTheBoard)?;
        if crawler.is_able() {
            Err(Refusal::OnlyTheBrokenCrawl(unit))
        } else if crawler.unstable.0.is_some() {
            Err(Refusal::TooHurtToCrawl(unit))
        } else if crawler.crawled.0 {
            Err(Refusal::HasCrawled(unit))
        } else if let Some(bearer) = self.bearer_of(Load::Body(unit)) {
            Err(Refusal::BorneBy(bearer))
        } else if !self.adjacent(from, to) {
            Err(Refusal::NotAdjacent(to))
        } else {
            self.step_cost(from, to).map(|_| ())
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn crawl(&mut self, unit: UnitId, to: Space) {
        self.next(Task::Finish);
        let crawler = self.unit_mut(unit);
        let from = crawler.space;
        (crawler.crawled.0, crawler.facing.0) = (true, from.direction_to(to));
        self.change_space(unit, to);
        self.tell(Event::Crawled { unit, from, to });
        self.enter_terrain(unit);
    }
}
