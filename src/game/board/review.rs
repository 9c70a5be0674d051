//! What is drawn at a reviewed decision: the better orders, beside those that were given.

use super::{centre, marks::Pen, overlay::OverlayRoot, pins::BoardNote};
use crate::{
    game::orders::aimed_at,
    record::Mistake,
    rules::{Battle, Decision, Order, Preview, Space, UnitId},
    text::say,
    ui::palette,
};

impl OverlayRoot<'_, '_> {
    pub fn second_guess(&mut self, mistake: &Mistake) {
        let played = self.follow(&mistake.battle, &mistake.played, |overlay, unit, preview| {
            let from = overlay.space_of(unit);
            if let Some(to) = aimed_at(overlay.battle, &preview.order) {
                overlay.pen.sightline(from, to, palette::RED);
                overlay.pen.hatch("threat", &[to].into(), palette::RED);
            }
        });
        let better =
            self.follow(&mistake.battle, &mistake.better.orders, |overlay, unit, preview| {
                overlay.order_preview(unit, preview, false)
            });
        let is_lower = played.map(|space| space.row) > better.map(|space| space.row);
        let labels = [
            (played, say!("review-mark-played"), is_lower),
            (better, say!("review-mark-better"), !is_lower),
        ];
        for (space, heading, below) in labels {
            self.notes.plates.extend(space.map(|space| BoardNote {
                at: centre(space),
                below,
                heading,
                lines: Vec::new(),
            }));
        }
    }

    /// Draws each order where those before it lead, and gives where their combatant ends.
    fn follow(
        &mut self,
        battle: &Battle,
        orders: &[Order],
        draw: impl Fn(&mut OverlayRoot, UnitId, &Preview),
    ) -> Option<Space> {
        let (mut battle, mut actor) = (battle.clone(), None);
        for order in orders {
            let Ok(preview) = battle.preview(order) else { break };
            if let Some(unit) = battle.decision().and_then(Decision::unit) {
                draw(
                    &mut OverlayRoot {
                        pen: Pen(self.pen.0),
                        battle: &battle,
                        notes: Default::default(),
                    },
                    unit,
                    &preview,
                );
                actor = Some(unit);
            }
            battle = preview.after;
        }
        actor.or(battle.active()).map(|unit| battle.unit(unit).space)
    }
}
