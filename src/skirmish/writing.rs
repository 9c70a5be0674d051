//! A field as an ordinary level.

use super::{
    Battlefield, Force, cost,
    marks::{legend, meaning},
    mission::{push, side_of},
    plan::{MapPlan, PlanSpace, spot_of},
};
use crate::{
    level::{format::*, limits},
    rules::{Direction, Height, Side, Space, Weather},
};

/// As many as a level allows, less the two flags.
const MOST_PROPS: usize = limits::MOST_PROPS - 2;

/// A battle usually has this many rounds, but a wide field takes longer to cross.
const USUAL_ROUNDS: u16 = 30;

pub(super) const SIDES: [&str; 2] = ["blue", "red"];

impl Battlefield {
    /// Each force must have someone in it, and only those whom the field [admits](Self::admits).
    pub fn format(&self, forces: &[Force; 2]) -> LevelFormat {
        let mut level = self.level(Side::BOTH.map(|side| self.side(side, &forces[side.index()])));
        for side in Side::BOTH {
            self.assign(&mut level, side);
            push(
                &mut side_of(&mut level, side).objectives,
                ObjectiveFormat::Rout { text: Field::default() },
            );
        }
        level
    }

    /// The same as a file, with comments.
    pub fn text(&self, forces: &[Force; 2]) -> String {
        let (recipe, level) = (self.recipe(), self.format(forces));
        let is_ready_made = *forces == Side::BOTH.map(|side| self.force(side));
        let made = if is_ready_made { "Made by" } else { "The ground was made by" };
        let ([blue, red], purse) = (forces.each_ref().map(|force| cost(force)), recipe.purse);
        level.to_text(&[
            ("", format!("{made}: {}", recipe.command())),
            (
                "map",
                "The east half plays just as the west does. Change both to keep it fair.".into(),
            ),
            ("surfaces", "Surfaces and props are only a look.".into()),
            ("sides", format!("Blue spends {blue} of {purse} points, and Red {red}.")),
        ])
    }

    /// The ground and its look, with these sides on it and nothing yet to fight for.
    pub(super) fn level(&self, sides: [SideFormat; 2]) -> LevelFormat {
        let (recipe, plan) = (self.recipe(), &self.plan);
        let murk = Some(self.weather).filter(|&weather| weather != Weather::Clear);
        let surfaces = plan.plots().filter_map(|(space, plot)| Some((plot.surface?, space)));
        LevelFormat {
            name: self.name.as_str().into(),
            description: self.layout.description.into(),
            setting: recipe.setting.into(),
            weather: Field::maybe(murk),
            visibility: Field::maybe(murk.map(|_| VisibilityFormat::fog())),
            rounds: USUAL_ROUNDS.max(recipe.size.columns).into(),
            surfaces: SurfaceFormat::gathered(surfaces),
            props: Field::unless_empty(self.flags().chain(props(plan))),
            ..ground(plan, sides)
        }
    }

    pub(super) fn side(&self, side: Side, force: &Force) -> SideFormat {
        let units = force.iter().zip(&self.people[side.index()]).map(|(recruit, person)| {
            let unit = UnitFormat::new(&person.id, recruit.space, recruit.facing);
            UnitFormat {
                name: person.name.as_str().into(),
                ..unit.with_profile(recruit.hire.profile)
            }
        });
        SideFormat::new(SIDES[side.index()], units)
    }

    /// Each stands at the back of its camp.
    fn flags(&self) -> impl Iterator<Item = PropFormat> {
        let is_bare = |space: &&Space| self.plan.is(spot_of(**space), '.');
        Side::BOTH.into_iter().filter_map(move |side| {
            let camp = self.camp(side);
            let (middle, (east, _)) = (camp[camp.len() / 2], self.front(side).offset());
            let at = camp.iter().filter(is_bare).min_by_key(|space| {
                2 * east * i32::from(space.column) + i32::from(space.row.abs_diff(middle.row))
            })?;
            Some(PropFormat::new(*at, &format!("{}_flag", SIDES[side.index()]), None))
        })
    }
}

/// The least level that has this ground, with someone at `start` and someone at its twin.
pub(super) fn draft(plan: &MapPlan, start: Space) -> LevelFormat {
    let side = |id, at| SideFormat::new(id, [UnitFormat::new(id, at, Direction::E)]);
    ground(plan, [side(SIDES[0], start), side(SIDES[1], plan.twin_space(start))])
}

/// A level with only the fields that the rules read.
fn ground(plan: &MapPlan, sides: [SideFormat; 2]) -> LevelFormat {
    let plots: Vec<_> = plan.plots().map(|(_, plot)| plot).collect();
    let grid = |character: fn(&PlanSpace) -> char| {
        plots
            .chunks(plan.whole.east as usize)
            .map(move |row| row.iter().map(character).collect::<String>())
    };
    let mut level = LevelFormat::new("", grid(|plot| meaning(plot.mark).0), sides);
    if plots.iter().any(|plot| plot.height > Height(0)) {
        level.heights = grid(|plot| char::from(b'0' + plot.height.0)).collect();
    }
    let used = legend().into_iter().filter(|(mark, _)| plots.iter().any(|plot| plot.mark == *mark));
    if used.clone().next().is_some() {
        level.legend = used.collect();
    }
    level
}

/// A vast map has too many, and keeps an even sprinkling.
fn props(plan: &MapPlan) -> impl Iterator<Item = PropFormat> {
    let props =
        plan.plots().filter_map(|(at, plot)| Some((at, meaning(plot.mark).1?, plot.facing)));
    let step = props.clone().count().div_ceil(MOST_PROPS).max(1);
    props.step_by(step).map(|(at, kind, facing)| {
        let has_no_front =
            matches!(kind, "barrels" | "flag" | "shot_pile" | "signpost" | "tent" | "well");
        PropFormat::new(at, kind, Some(facing).filter(|&it| !has_no_front && it != Direction::E))
    })
}
