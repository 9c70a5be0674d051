//! Putting the company into a level, in place of its stand-ins. The result is a level's text like
//! any other, so the battle is saved and replayed with no word of the campaign.

use std::ops::Range;

use super::{CampaignBattle, ExtraEnemies, Person};
use crate::{
    level::{self, Node, Problems, Source, Value, in_quotes, tree_of},
    notation::same_id,
    rules::{Condition, Direction, Kit, Level, RuleData, Side, Skill, Space, WorkingKind},
};

/// Someone as they take the field.
pub(crate) struct Soldier<'a> {
    pub person: &'a Person,
    pub kit: Kit,
    pub condition: Condition,
    pub used: &'a [WorkingKind],
    pub space: Space,
    pub facing: Direction,
}

fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    format!("[{}]", items.join(", "))
}

impl Soldier<'_> {
    fn as_ron(&self, data: &RuleData) -> String {
        let Self { person, kit, condition, space, facing, .. } = self;
        let skills = Skill::ALL.map(|skill| format!("{skill}: {}", kit.skills.of(skill).0));
        format!(
            "({}id: {}, at: \"{space}\", facing: {facing}, condition: {condition}, \
             skills: {{{}}}, weapons: {}, techniques: {}, items: {}, used: {})",
            person.lasting,
            in_quotes(&person.id),
            skills.join(", "),
            list(kit.weapons.iter().map(|&kind| in_quotes(&data.weapon(kind).id))),
            list(kit.techniques.iter().map(|technique| technique.to_string())),
            list(kit.items.iter().map(|item| in_quotes(item))),
            list(self.used.iter().map(|&kind| in_quotes(&data.working(kind).id))),
        )
    }
}

impl CampaignBattle {
    /// The level, with `party` for its first side, and `extras` among the second.
    pub fn field(&self, party: &[Soldier], extras: &[&ExtraEnemies]) -> Result<Level, Problems> {
        let going: Vec<_> = party.iter().map(|soldier| soldier.person.id.as_str()).collect();
        let party = party.iter().map(|soldier| soldier.as_ron(&self.level.data));
        self.field_as_written(party.collect(), &going, extras)
    }

    /// The level with all that the campaign could add: every extra, and besides the stand-ins, the
    /// company's people all over the deployment, trained in every Skill.
    pub fn at_its_fullest(&self) -> Option<Level> {
        let (level, data) = (&self.level, &self.level.data);
        let tree = tree_of(&Source::of_text(&self.id, level.origin.level.clone())).ok()?;
        let stand_ins = tree.field("sides")?.items().first()?.field("units")?.items().iter();
        let stand_ins = stand_ins.map(|unit| level.origin.level[unit.span.clone()].to_owned());
        let skills = Skill::ALL.map(|skill| format!("{skill}: 3")).join(", ");
        let is_free = |at: &&Space| level.sheets.iter().all(|it| it.start.at() != Some(**at));
        let room = level::limits::MOST_UNITS - level.units_of(Side::First).count();
        let spaces = self.deployment.iter().filter(is_free);
        let spaces = spaces.step_by(self.deployment.len().div_ceil(room.max(1)).max(1)).take(room);
        let others = spaces.zip(self.kits.iter().cycle()).map(|(at, kit)| {
            format!(
                "(id: \"?{at}\", at: \"{at}\", facing: N, skills: {{{skills}}}, weapons: {}, items: {}, workings: {})",
                list(kit.weapons.iter().map(|&kind| in_quotes(&data.weapon(kind).id))),
                list(kit.items.iter().map(|item| in_quotes(item))),
                list(kit.workings.iter().map(|&kind| in_quotes(&data.working(kind).id))),
            )
        });
        let going: Vec<_> = level.units_of(Side::First).map(|unit| level.unit_id(unit)).collect();
        let extras: Vec<_> = self.extras.iter().collect();
        self.field_as_written(stand_ins.chain(others).collect(), &going, &extras).ok()
    }

    fn field_as_written(
        &self,
        party: Vec<String>,
        going: &[&str],
        extras: &[&ExtraEnemies],
    ) -> Result<Level, Problems> {
        let source = Source::of_text(&self.id, self.level.origin.level.clone());
        let (root, text) = (tree_of(&source)?, &source.text);
        let units = |side: Side| root.field("sides")?.items().get(side.index())?.field("units");
        let mut splices = Vec::new();
        splices.extend(units(Side::First).map(|units| (units.span.clone(), list(party))));
        splices.extend(units(Side::Second).map(|units| {
            let own = units.items().iter().map(|unit| &text[unit.span.clone()]);
            let more = extras.iter().flat_map(|extra| &extra.units).map(String::as_str);
            (units.span.clone(), list(own.chain(more)))
        }));
        let stand_ins = units(Side::First).map_or(&[][..], Node::items);
        let stand_ins = stand_ins.iter().filter_map(|unit| unit.field("id")?.name());
        let absent: Vec<_> =
            stand_ins.filter(|id| !going.iter().any(|other| same_id(id, other))).collect();
        splices.extend(root.field("triggers").filter(|node| !node.is_none()).map(|triggers| {
            let kept =
                triggers.items().iter().filter_map(|it| without_the_absent(it, text, &absent));
            (triggers.span.clone(), list(kept))
        }));
        // The company has already had back whatever this Scene or Session gives back.
        splices.push(match (root.field("opens"), &root.value) {
            (None, Value::Record(_, fields)) => {
                let start = fields.first().map_or(0, |(key, _)| key.span.start);
                (start..start, "opens: Combat, ".to_owned())
            }
            (opens, _) => (opens.unwrap_or(&root).span.clone(), "Combat".to_owned()),
        });
        level::parse(&self.id, &spliced(text, root.span.clone(), splices))
    }

    /// Fields some nobodies, to find where the company can stand and how few will do.
    pub(super) fn rehearse(&mut self, people: &[Person]) -> Result<(), String> {
        if self.most == 0 {
            return Err("no one of the first side begins on the board".to_owned());
        }
        let (level, extras) = (&self.level, self.extras.iter().collect::<Vec<_>>());
        let stand_ins = level.units_of(Side::First).filter_map(|it| level.sheet(it).start.at());
        let nobodies: Vec<_> =
            stand_ins.map(|at| format!("(id: \"?{at}\", at: \"{at}\", facing: N)")).collect();
        let with = |count: usize| self.field_as_written(nobodies[..count].to_vec(), &[], &extras);
        let full = with(self.most).map_err(|problems| problems.first().to_owned())?;
        let others = || full.units().skip(self.most).map(|unit| full.sheet(unit));
        let ids = others().map(|it| &it.id).chain(full.scenario.loot.iter().map(|it| &it.id));
        if let Some(id) = ids.into_iter().find(|id| people.iter().any(|it| same_id(&it.id, id))) {
            return Err(format!(
                "`{id}` is the id of one of its people, and of something else here"
            ));
        }
        let counts: Vec<_> = (1..self.most).collect();
        let fewest = match with(1) {
            Ok(_) => 1,
            Err(_) => 1 + counts.partition_point(|&count| with(count).is_err()),
        };
        let mounts = full.ground.mounts.iter().map(|mount| mount.space);
        let taken: Vec<_> = others().filter_map(|it| it.start.at()).chain(mounts).collect();
        self.deployment.retain(|&at| full.board().tile(at).cost.is_some() && !taken.contains(&at));
        self.fewest = fewest;
        match self.deployment.len() {
            room if room < self.most => {
                Err(format!("{} may go, and there is room to deploy {room}", self.most))
            }
            _ => Ok(()),
        }
    }
}

/// A trigger's text, less the lines of those who are not there. `None` if nothing is left of it.
fn without_the_absent(trigger: &Node, text: &str, absent: &[&str]) -> Option<String> {
    let is_heard = |result: &&Node| {
        let by = match &result.value {
            Value::Tuple(form, values) if same_id(form, "Story") => values.get(1),
            _ => result.field("by"),
        };
        by.and_then(Node::name).is_none_or(|by| !absent.iter().any(|id| same_id(id, by)))
    };
    let then = trigger.field("then")?;
    let kept: Vec<_> =
        then.items().iter().filter(is_heard).map(|it| &text[it.span.clone()]).collect();
    (!kept.is_empty() || trigger.field("id").is_some())
        .then(|| spliced(text, trigger.span.clone(), vec![(then.span.clone(), list(kept))]))
}

/// The part of `text` that is `within`, with each of `splices` made in it.
fn spliced(text: &str, within: Range<usize>, mut splices: Vec<(Range<usize>, String)>) -> String {
    splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    let mut part = text[within.clone()].to_owned();
    for (span, new) in splices {
        part.replace_range(span.start - within.start..span.end - within.start, &new);
    }
    part
}
