//! Reading a campaign's own fields, and its battles.

use std::sync::Arc;

use super::{
    Campaign, CampaignBattle, CampaignSources, Day, ExtraEnemies, people::MOST_PEOPLE,
    scenes::Names, sources::Levels,
};
use crate::{
    level::{
        Problems, RuleTables, Source,
        ids::Taken,
        problem::Problem,
        reader::{Reader, StructReader},
        sides::MOST_UNITS,
        tree::{Node, Value},
        units::LONGEST_NAME,
    },
    notation::{quoted, same_id},
    rules::{Kit, Level, Side, Space},
};

const VERSION: i64 = 1;
pub(super) const MOST_DAYS: u16 = 999;
const MOST_CHAPTERS: usize = 16;
const MOST_BATTLES: usize = 64;
const MOST_EXTRAS: usize = 8;
const MOST_FLAGS: usize = 256;
const MOST_CHOICES: usize = 4;
/// Of all its levels together, which every save holds.
const MOST_BYTES: usize = 4 << 20;
const USUAL_DEPLOYMENT: &str = "muster";

const FIELDS: &[&str] = &[
    "version",
    "campaign",
    "description",
    "days",
    "company",
    "recruits",
    "stores",
    "chapters",
    "victory",
    "defeat",
];

const BATTLE: &[&str] =
    &["level", "deploy", "joined", "before", "extras", "won", "lost", "choice", "next"];

/// A battle's fields, and its chapter.
type BattleFields<'a> = (StructReader<'a>, usize);

impl Reader<'_> {
    pub(super) fn campaign(&mut self, node: &Node, levels: &mut Levels) -> Option<Campaign> {
        if node.field("map").is_some() {
            return self.fault(node, "this is a level, not a campaign", "`ramrod run` plays it");
        }
        if let Some(version @ Node { value: Value::Integer(2..), .. }) = node.field("version") {
            let message = format!("this Ramrod reads campaigns of format version {VERSION}");
            return self.fault(version, message, "a newer Ramrod may open it");
        }
        let root = self.record(node, "a campaign", FIELDS)?;
        for field in ["version", "days", "company", "chapters"] {
            self.required(root, field);
        }
        self.number_in(root, "version", VERSION..=VERSION);
        let name = self.required(root, "campaign").and_then(|node| self.text(node, LONGEST_NAME));
        let last_day = self.number_in(root, "days", 1..=MOST_DAYS).map(Day);

        let (mut people, mut nodes, mut taken) = (Vec::new(), Vec::new(), Taken::new());
        let [founders, _] = ["company", "recruits"].map(|field| {
            let listed = self.items(root, field, MOST_PEOPLE - people.len());
            people.extend(listed.iter().filter_map(|node| self.person(node, &mut taken)));
            nodes.extend(listed);
            people.len()
        });
        let (chapters, rows) = self.chapters(root);
        self.forbid_empty(root, "company");
        let ids = rows.iter().map(|(row, _)| row.get("level").and_then(Node::name));
        let battles = ids.map(Option::unwrap_or_default).collect();
        let names = Names { people: &people, founders, flags: flags_in(&rows), battles };

        let mut sources =
            CampaignSources { campaign: self.source.text.clone(), ..CampaignSources::default() };
        let (mut taken, mut stages) = (Taken::new(), Vec::new());
        for (place, &row) in rows.iter().enumerate() {
            let level = self.level_of_a_battle(row.0, levels, &mut sources, &mut taken);
            let kits = level.as_ref().map(|(level, _)| self.kits_under(level, &nodes));
            stages.extend(self.stage(row, place, level, kits.unwrap_or_default(), &names));
        }
        let campaign = Campaign {
            description: self.words(root, "description"),
            stores: self.stores(root, "stores"),
            victory: self.scene(root, "victory", &names),
            defeat: self.scene(root, "defeat", &names),
            flags: names.flags.iter().map(|&flag| flag.to_owned()).collect(),
            name: name?.to_owned(),
            last_day: last_day?,
            people,
            founders,
            chapters,
            stages,
            sources,
        };
        if self.errors() == 0 {
            self.warn_of_the_unreached(&campaign, &rows);
        }
        Some(campaign)
    }

    fn forbid_empty(&mut self, row: StructReader, field: &str) {
        if let Some(node) = row.get(field).filter(|node| node.items().is_empty()) {
            self.fault::<()>(node, format!("`{field}` is empty"), "list at least one");
        }
    }

    fn chapters<'a>(&mut self, root: StructReader<'a>) -> (Vec<String>, Vec<BattleFields<'a>>) {
        let (mut names, mut rows) = (Vec::new(), Vec::new());
        self.forbid_empty(root, "chapters");
        for node in self.items(root, "chapters", MOST_CHAPTERS) {
            let Some(chapter) = self.record(node, "a chapter", &["name", "battles"]) else {
                continue;
            };
            let [_, _] = ["name", "battles"].map(|field| self.required(chapter, field));
            self.forbid_empty(chapter, "battles");
            let excess = || format!("a campaign has at most {MOST_BATTLES} battles");
            let listed = self.items(chapter, "battles", usize::MAX);
            for node in self.at_most(listed, MOST_BATTLES - rows.len(), excess) {
                rows.extend(self.record(node, "a battle", BATTLE).map(|row| (row, names.len())));
            }
            names.push(self.name(chapter, None));
        }
        (names, rows)
    }

    /// The level that a battle names, and the spaces of its `deploy`.
    fn level_of_a_battle(
        &mut self,
        row: StructReader,
        levels: &mut Levels,
        sources: &mut CampaignSources,
        taken: &mut Taken,
    ) -> Option<(Level, Vec<Space>)> {
        let node = self.required(row, "level")?;
        let name = self.text(node, LONGEST_NAME)?;
        self.claim(taken, node, name, "two battles have the level").then_some(())?;
        let source = match levels(name) {
            Some(Ok(source)) => source,
            Some(Err(problems)) => return self.blame(node, "this level cannot be read", &problems),
            None => {
                let message = format!("there is no level `{}`", quoted(name));
                return self.fault(node, message, "put its file beside the campaign's");
            }
        };
        if sources.levels.values().map(String::len).sum::<usize>() + source.text.len() > MOST_BYTES
        {
            return self.fault(node, "the campaign's levels are together past 4 MiB", "");
        }
        sources.levels.insert(name.to_owned(), source.text.clone());
        let (level, places) = match with_its_places(&source) {
            Ok(read) => read,
            Err(problems) => return self.blame(node, "this level has errors", &problems),
        };
        self.places = places;
        let zone = match (row.get("deploy"), self.places.zone(USUAL_DEPLOYMENT)) {
            (Some(deploy), _) => self.zone(deploy, Some(level.board()))?,
            (None, Some(zone)) => zone.clone(),
            (None, None) => {
                let message = format!("this level has no place called `{USUAL_DEPLOYMENT}`");
                return self.fault(node, message, "mark one in it, or give the battle a `deploy`");
            }
        };
        Some((level, zone.spaces().collect()))
    }

    /// Faults `node` for the first of another text's problems.
    fn blame<T>(&mut self, node: &Node, what: &str, problems: &Problems) -> Option<T> {
        self.fault(node, format!("{what}: {}", problems.first()), "")
    }

    fn stage(
        &mut self,
        (row, chapter): BattleFields,
        place: usize,
        level: Option<(Level, Vec<Space>)>,
        kits: Vec<Kit>,
        names: &Names,
    ) -> Option<CampaignBattle> {
        let [won, lost] = ["won", "lost"]
            .map(|field| row.get(field).and_then(|node| self.sequel(node, place, false, names)));
        let choice = self.items(row, "choice", MOST_CHOICES);
        if let [only] = choice {
            self.fault::<()>(only, "one option is no choice", "add another, or use `won`");
        }
        let choice = choice.iter().filter_map(|it| self.sequel(it, place, true, names)).collect();
        let extras = self.items(row, "extras", MOST_EXTRAS).iter();
        let extras = extras.filter_map(|node| self.extra(node, names)).collect();
        let (is_joined, before) =
            (self.flag_or(row, "joined", false), self.scene(row, "before", names));
        let next = self.later_battle(row, place, names).unwrap_or(place + 1);
        let (level, deployment) = level?;
        let is_present = |&unit: &_| level.sheet(unit).start.at().is_some();
        let mut stage = CampaignBattle {
            id: names.battles[place].to_owned(),
            most: level.units_of(Side::First).filter(is_present).count(),
            fewest: 1,
            level: Arc::new(level),
            won: won.unwrap_or_default(),
            chapter,
            kits,
            deployment,
            is_joined,
            before,
            extras,
            lost,
            choice,
            next,
        };
        match stage.rehearse(names.people) {
            Ok(()) => Some(stage),
            Err(why) => self.fault(
                row.get("level")?,
                format!("the company cannot take the field here: {why}"),
                "nothing but a `Story` may name a stand-in, and all the `extras` must fit at once",
            ),
        }
    }

    fn extra(&mut self, node: &Node, names: &Names) -> Option<ExtraEnemies> {
        let row =
            self.record(node, "an extra", &["units", "text", "from_day", "when", "unless"])?;
        let [_, _] = ["units", "text"].map(|field| self.required(row, field));
        let units = self.items(row, "units", MOST_UNITS).iter();
        Some(ExtraEnemies {
            units: units.map(|unit| self.source.text[unit.span.clone()].to_owned()).collect(),
            from_day: self.number_in(row, "from_day", 1..=MOST_DAYS).map(Day),
            requirement: self.requirement(row, names),
            text: self.words(row, "text"),
        })
    }

    fn warn_of_the_unreached(&mut self, campaign: &Campaign, rows: &[BattleFields]) {
        let mut reached = vec![0];
        for (place, (stage, (row, _))) in campaign.stages.iter().zip(rows).enumerate() {
            if !reached.contains(&place) {
                let span = row.get("level").unwrap_or(row.node).span.clone();
                self.note(Problem::warning(
                    span,
                    "no battle leads to this one",
                    "give one a `next`",
                ));
                continue;
            }
            for result in [&stage.won].into_iter().chain(&stage.lost) {
                let next = result.next.unwrap_or(stage.next);
                reached.extend(stage.choice.iter().map(|choice| choice.next.unwrap_or(next)));
                reached.extend(stage.choice.is_empty().then_some(next));
            }
        }
    }
}

fn with_its_places(source: &Source) -> Result<(Level, crate::level::places::Places), Problems> {
    let read = Reader::read(source, RuleTables::standard(), |reader, node| {
        Some((reader.level(node)?, std::mem::take(&mut reader.places)))
    });
    read.map(|(read, _)| read)
}

/// Every flag that something sets. They are gathered first, since a line may ask after a later one.
fn flags_in<'a>(rows: &[BattleFields<'a>]) -> Vec<&'a str> {
    let fields = rows.iter().flat_map(|&(row, _)| ["won", "lost", "choice"].map(|it| row.get(it)));
    let sets = fields.flatten().flat_map(Node::items).filter_map(|sequel| sequel.field("sets"));
    let mut flags = Vec::new();
    for flag in sets.flat_map(Node::items).filter_map(Node::name) {
        if flags.len() < MOST_FLAGS && !flags.iter().any(|&known| same_id(known, flag)) {
            flags.push(flag);
        }
    }
    flags
}
