//! A field as the text of an ordinary level.

use std::collections::BTreeMap;

use super::{
    Battlefield, Force, cost,
    marks::{LEGEND, meaning},
    plan::{MapPlan, PlanSpace, spot_of},
};
use crate::{
    level::{in_quotes, limits, rectangles},
    rules::{Direction, Height, Side, Space, Weather},
};

/// As many as a level allows, less the two flags.
const MOST_PROPS: usize = limits::MOST_PROPS - 2;

/// A battle usually has this many rounds, but a wide field takes longer to cross.
const USUAL_ROUNDS: u16 = 30;

const SIDES: [&str; 2] = ["blue", "red"];

impl Battlefield {
    /// Each force must have someone in it, and only those whom the field [admits](Self::admits).
    pub fn text(&self, forces: &[Force; 2]) -> String {
        let recipe = self.recipe();
        let is_ready_made = *forces == Side::BOTH.map(|side| self.force(side));
        let made = if is_ready_made { "Made by" } else { "The ground was made by" };
        let fields = [
            "version: 1,".to_owned(),
            format!("name: {},", in_quotes(&self.name)),
            format!("description: {},", in_quotes(self.layout.description)),
            format!("setting: {},", in_quotes(recipe.setting)),
            weather(self.weather),
            format!("rounds: {},", USUAL_ROUNDS.max(recipe.size.columns)),
            "// The east half plays just as the west does. Change both to keep it fair.".to_owned(),
            ground(&self.plan),
            "// Surfaces and props are only a look.".to_owned(),
            surfaces(&self.plan),
            list("props", self.flags().chain(props(&self.plan))),
            list("sides", Side::BOTH.map(|side| self.side(side, &forces[side.index()]))),
        ];
        let command = recipe.command();
        format!("#![enable(implicit_some)]\n// {made}: {command}\n(\n{})\n", indented(fields))
    }

    fn side(&self, side: Side, force: &Force) -> String {
        let units = force.iter().zip(&self.people[side.index()]).map(|(recruit, person)| {
            let [id, name, profile] =
                [&person.id, &person.name, recruit.hire.profile].map(in_quotes);
            let (at, facing) = (recruit.space, recruit.facing);
            format!("(id: {id}, name: {name}, at: \"{at}\", facing: {facing}, profile: {profile}),")
        });
        let (id, spent, purse) = (SIDES[side.index()], cost(force), self.recipe().purse);
        format!("// {spent} of {purse} points\n(id: \"{id}\", units: [\n{}]),", indented(units))
    }

    /// Each stands at the back of its camp.
    fn flags(&self) -> impl Iterator<Item = String> {
        let is_bare = |space: &&Space| self.plan.is(spot_of(**space), '.');
        Side::BOTH.into_iter().filter_map(move |side| {
            let camp = self.camp(side);
            let (middle, (east, _)) = (camp[camp.len() / 2], self.front(side).offset());
            let at = camp.iter().filter(is_bare).min_by_key(|space| {
                2 * east * i32::from(space.column) + i32::from(space.row.abs_diff(middle.row))
            })?;
            Some(format!("(at: \"{at}\", kind: \"{}_flag\"),", SIDES[side.index()]))
        })
    }
}

/// The least level that has this ground, with someone at `start` and someone at its twin.
pub(super) fn draft(plan: &MapPlan, start: Space) -> String {
    let sides = SIDES.iter().zip([start, plan.twin_space(start)]).map(|(id, at)| {
        format!("(id: \"{id}\", units: [(id: \"{id}_scout\", at: \"{at}\", facing: E)]),")
    });
    format!("(version: 1, name: \"draft\", {} {})", ground(plan), list("sides", sides))
}

fn weather(weather: Weather) -> String {
    match weather {
        Weather::Clear => String::new(),
        murk => format!("weather: {murk},\nvisibility: (clear: 4, limit: 8),"),
    }
}

/// The fields that the rules read.
fn ground(plan: &MapPlan) -> String {
    let plots: Vec<_> = plan.plots().map(|(_, plot)| plot).collect();
    let grid = |field, character: fn(&PlanSpace) -> char| {
        let rows = plots.chunks(plan.whole.east as usize);
        list(
            field,
            rows.map(|row| format!("\"{}\",", String::from_iter(row.iter().map(character)))),
        )
    };
    let mut fields = vec![grid("map", |plot| meaning(plot.mark).0)];
    if plots.iter().any(|plot| plot.height > Height(0)) {
        fields.push(grid("heights", |plot| char::from(b'0' + plot.height.0)));
    }
    let used = LEGEND.iter().filter(|(mark, _)| plots.iter().any(|plot| plot.mark == *mark));
    let legend = indented(used.map(|(mark, entry)| format!("'{mark}': {entry},")));
    if !legend.is_empty() {
        fields.push(format!("legend: {{\n{legend}}},"));
    }
    fields.join("\n")
}

fn surfaces(plan: &MapPlan) -> String {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (kind, space) in plan.plots().filter_map(|(space, plot)| Some((plot.surface?, space))) {
        kinds.entry(kind).or_default().push(space);
    }
    let entry = |(kind, spaces)| {
        let names: Vec<_> = rectangles(spaces).iter().map(|name| in_quotes(name)).collect();
        let lines: Vec<_> = names.chunks(7).map(|line| line.join(", ")).collect();
        format!("(at: [{}], kind: \"{kind}\"),", lines.join(",\n      "))
    };
    list("surfaces", kinds.into_iter().map(entry))
}

/// A vast map has too many, and keeps an even sprinkling.
fn props(plan: &MapPlan) -> impl Iterator<Item = String> {
    let props =
        plan.plots().filter_map(|(at, plot)| Some((at, meaning(plot.mark).1?, plot.facing)));
    let stride = props.clone().count().div_ceil(MOST_PROPS).max(1);
    props.step_by(stride).map(|(at, kind, facing)| match (kind, facing) {
        ("barrels" | "flag" | "shot_pile" | "signpost" | "tent" | "well", _)
        | (_, Direction::E) => {
            format!("(at: \"{at}\", kind: \"{kind}\"),")
        }
        _ => format!("(at: \"{at}\", kind: \"{kind}\", facing: {facing}),"),
    })
}

/// Nothing, if there are no items.
fn list(field: &str, items: impl IntoIterator<Item = String>) -> String {
    let items = indented(items);
    if items.is_empty() { items } else { format!("{field}: [\n{items}],") }
}

fn indented(paragraphs: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for paragraph in paragraphs {
        text.extend(paragraph.lines().flat_map(|line| ["    ", line, "\n"]));
    }
    text
}
