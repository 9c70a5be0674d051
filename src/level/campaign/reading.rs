//! Reading a campaign's own fields, and its battles.

use std::sync::Arc;

use super::{
    Campaign, Day, Extra, Papers, Stage, papers::Levels, people::MOST_PEOPLE, scenes::Names,
};
use crate::{
    level::{
        Problems, Rulebook, Source,
        ids::Taken,
        problem::Problem,
        reader::{Reader, Record},
        sides::MOST_UNITS,
        tree::{Node, Value},
        units::LONGEST_NAME,
    },
    notation::{quoted, same_id},
    rules::{Level, Side, Space},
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
type Row<'a> = (Record<'a>, usize);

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

        let (mut people, mut taken) = (Vec::new(), Taken::new());
        let [founders, _] = ["company", "recruits"].map(|field| {
            let listed = self.items(root, field, MOST_PEOPLE - people.len());
            people.extend(listed.iter().filter_map(|node| self.person(node, &mut taken)));
            people.len()
        });
        let (chapters, rows) = self.chapters(root);
        self.forbid_empty(root, "company");
        let ids = rows.iter().map(|(row, _)| row.get("level").and_then(Node::name));
        let battles = ids.map(Option::unwrap_or_default).collect();
        let names = Names { people: &people, founders, flags: flags_in(&rows), battles };

        let mut papers = Papers { campaign: self.source.text.clone(), ..Papers::default() };
        let (mut taken, mut stages) = (Taken::new(), Vec::new());
        for (place, &row) in rows.iter().enumerate() {
            let level = self.level_of_a_battle(row.0, levels, &mut papers, &mut taken);
            stages.extend(self.stage(row, place, level, &names));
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
            papers,
        };
        if self.errors() == 0 {
            self.warn_of_the_unreached(&campaign, &rows);
        }
        Some(campaign)
    }

    fn forbid_empty(&mut self, row: Record, field: &str) {
        if let Some(node) = row.get(field).filter(|node| node.items().is_empty()) {
            self.fault::<()>(node, format!("`{field}` is empty"), "list at least one");
        }
    }

    fn chapters<'a>(&mut self, root: Record<'a>) -> (Vec<String>, Vec<Row<'a>>) {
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
        row: Record,
        levels: &mut Levels,
        papers: &mut Papers,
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
        if papers.levels.values().map(String::len).sum::<usize>() + source.text.len() > MOST_BYTES {
            return self.fault(node, "the campaign's levels are together past 4 MiB", "");
        }
        papers.levels.insert(name.to_owned(), source.text.clone());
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
        (row, chapter): Row,
        place: usize,
        level: Option<(Level, Vec<Space>)>,
        names: &Names,
    ) -> Option<Stage> {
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
        let mut stage = Stage {
            id: names.battles[place].to_owned(),
            most: level.units_of(Side::First).filter(is_present).count(),
            fewest: 1,
            level: Arc::new(level),
            won: won.unwrap_or_default(),
            chapter,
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

    fn extra(&mut self, node: &Node, names: &Names) -> Option<Extra> {
        let row =
            self.record(node, "an extra", &["units", "text", "from_day", "when", "unless"])?;
        let [_, _] = ["units", "text"].map(|field| self.required(row, field));
        let units = self.items(row, "units", MOST_UNITS).iter();
        Some(Extra {
            units: units.map(|unit| self.source.text[unit.span.clone()].to_owned()).collect(),
            from_day: self.number_in(row, "from_day", 1..=MOST_DAYS).map(Day),
            proviso: self.proviso(row, names),
            text: self.words(row, "text"),
        })
    }

    fn warn_of_the_unreached(&mut self, campaign: &Campaign, rows: &[Row]) {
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
    let read = Reader::read(source, Rulebook::standard(), |reader, node| {
        Some((reader.level(node)?, std::mem::take(&mut reader.places)))
    });
    read.map(|(read, _)| read)
}

/// Every flag that something sets. They are gathered first, since a line may ask after a later one.
fn flags_in<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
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
