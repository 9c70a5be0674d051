//! Checking a campaign's own fields, and its battles.

use super::{
    Campaign, CampaignBattle, CampaignSources, Consequences, Day, Days, ExtraEnemies, Flag, Person,
    scenes::StoryNames, sources::Levels,
};
use crate::{
    level::{
        Node, Problems, RuleTables, Source, Value,
        check::{Taken, prelude::*},
    },
    notation::{quoted, same_id},
};

const MOST_FLAGS: usize = 256;
/// Of all its levels together, which every save holds.
const MOST_BYTES: usize = 4 << 20;
const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
const USUAL_DEPLOYMENT: &str = "muster";

/// A battle's fields, and its chapter.
type BattleRow<'a> = (&'a BattleFormat, usize);

/// A battle's level, and the spaces of its `deploy`.
type Battleground = (Level, LevelFormat, Vec<Space>);

impl Reader<'_> {
    pub(super) fn campaign(&mut self, node: &Node, levels: &mut Levels) -> Option<Campaign> {
        if node.field("map").is_some() {
            return self.fault(node, "this is a level, not a campaign", "`ramrod run` plays it");
        }
        if let Some(version @ Node { value: Value::Integer(2..), .. }) = node.field("version") {
            let message = format!("this Ramrod reads campaigns of format version {VERSION}");
            return self.fault(version, message, "a newer Ramrod may open it");
        }
        let root: CampaignFormat = self.decode_record(node, CampaignFormat::RECORD)?;
        self.factions(&root.factions);
        let (mut people, mut taken) = (Vec::new(), Taken::new());
        let all = self.count(&root.company) + self.count(&root.recruits);
        let [founders, _] = [&root.company, &root.recruits].map(|listed| {
            let excess = || format!("there are {all} people, and the limit is {MOST_PEOPLE}");
            let listed = self.at_most(listed.items(), MOST_PEOPLE - people.len(), excess);
            people.extend(listed.iter().filter_map(|row| self.person(row.get()?, &mut taken)));
            people.len()
        });
        self.forbid_empty(&root.company, "company");
        let (chapters, rows) = self.chapters(&root);
        let battles = rows.iter().map(|(row, _)| row.level.text().unwrap_or_default()).collect();
        let mut sources =
            CampaignSources { campaign: self.source.text.clone(), ..CampaignSources::default() };
        // A faction that is at fault has been told of, and would only fail every level too.
        let is_sound = !self.problems.iter().any(|it| it.is_within(&root.factions.span));
        let (factions, mut taken) = (Vec::from_iter(root.factions.values().cloned()), Taken::new());
        let grounds: Vec<_> = (rows.iter())
            .map(|(row, _)| {
                is_sound
                    .then(|| self.battleground(row, &factions, levels, &mut sources, &mut taken))?
            })
            .collect();
        let (flags, difficulties) = self.all_flags(&rows, &grounds, &people);
        let names = StoryNames {
            people: &people,
            founders,
            flags: flags.iter().map(String::as_str).collect(),
            battles,
        };
        let stages = (rows.iter().zip(grounds).enumerate())
            .filter_map(|(place, (&row, ground))| self.stage(row, place, ground, &names))
            .collect();
        sources.files = self.attachments.clone();
        let campaign = Campaign {
            data: Arc::clone(&self.data),
            difficulties,
            description: root.description.or_empty(),
            stores: self.stores(&root.stores),
            speakers: root.speakers.values().map(|row| self.speaker(row)).collect(),
            retry_days: Days(root.retry_days.or(0)),
            victory: self.scene(&root.victory, &names),
            defeat: self.scene(&root.defeat, &names),
            flags,
            name: root.campaign.value.clone()?,
            last_day: Day(root.days.value?),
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

    fn forbid_empty<T>(&mut self, list: &Field<List<T>>, name: &str) {
        if list.get().is_some_and(Vec::is_empty) {
            self.fault::<()>(list, format!("`{name}` is empty"), "list at least one");
        }
    }

    fn chapters<'a>(&mut self, root: &'a CampaignFormat) -> (Vec<String>, Vec<BattleRow<'a>>) {
        let (mut names, mut rows) = (Vec::new(), Vec::new());
        self.forbid_empty(&root.chapters, "chapters");
        for chapter in root.chapters.values() {
            self.forbid_empty(&chapter.battles, "battles");
            let excess = || format!("a campaign has at most {MOST_BATTLES} battles");
            let listed = self.at_most(chapter.battles.items(), MOST_BATTLES - rows.len(), excess);
            rows.extend(listed.iter().filter_map(|row| Some((row.get()?, names.len()))));
            names.push(chapter.name.or_empty());
        }
        (names, rows)
    }

    fn battleground(
        &mut self,
        row: &BattleFormat,
        factions: &[String],
        levels: &mut Levels,
        sources: &mut CampaignSources,
        taken: &mut Taken,
    ) -> Option<Battleground> {
        let (at, name) = (&row.level, self.claim(taken, &row.level, "two battles have the level")?);
        let source = match levels(name) {
            Some(Ok(source)) => source,
            Some(Err(problems)) => return self.blame(at, "this level cannot be read", &problems),
            None => {
                let message = format!("there is no level `{}`", quoted(name));
                return self.fault(at, message, "put its file beside the campaign's");
            }
        };
        if sources.levels.values().map(String::len).sum::<usize>() + source.text.len() > MOST_BYTES
        {
            return self.fault(at, "the campaign's levels are together past 4 MiB", "");
        }
        sources.levels.insert(name.to_owned(), source.text.clone());
        // A built-in level can still use the campaign's factions.
        let source = Source { neighbours: self.source.neighbours.clone(), ..source };
        let read = Reader::read(&source, RuleTables::standard(), |reader, node| {
            Some((reader.level_after(factions, node)?, std::mem::take(&mut reader.places)))
        });
        let (((level, format), places), _) = match read {
            Ok(read) => read,
            Err(problems) => return self.blame(at, "this level has errors", &problems),
        };
        self.places = places;
        for (name, bytes) in &level.origin.files.0 {
            self.attach(at, name.clone(), bytes.clone())?;
        }
        let zone = match self.places.zone(USUAL_DEPLOYMENT) {
            _ if row.deploy.is_given => self.zone(&row.deploy, Some(level.board()))?,
            Some(zone) => zone.clone(),
            None => {
                let message = format!("this level has no place called `{USUAL_DEPLOYMENT}`");
                return self.fault(at, message, "mark one in it, or give the battle a `deploy`");
            }
        };
        Some((level, format, zone.spaces().collect()))
    }

    /// Faults a field for the first of another text's problems.
    fn blame<T>(&mut self, at: &Field<String>, what: &str, problems: &Problems) -> Option<T> {
        self.fault(at, format!("{what}: {}", problems.first()), "")
    }

    fn stage(
        &mut self,
        (row, chapter): BattleRow,
        place: usize,
        ground: Option<Battleground>,
        names: &StoryNames,
    ) -> Option<CampaignBattle> {
        let [won, lost] = [&row.won, &row.lost]
            .map(|sequel| sequel.get().map(|it| self.sequel(it, place, names)));
        if let [only] = row.choice.items() {
            self.fault::<()>(only, "one option is no choice", "add another, or use `won`");
        }
        let choice = row.choice.values().map(|choice| Consequences {
            text: choice.text.or_empty(),
            ..self.sequel(&choice.sequel, place, names)
        });
        let choice = choice.collect();
        let extras = row.extras.values().map(|extra| ExtraEnemies {
            units: extra.units.items().to_vec(),
            from_day: extra.from_day.value.map(Day),
            requirement: self.requirement(&extra.requirement, names),
            text: extra.text.or_empty(),
        });
        let (extras, before) = (extras.collect(), self.scene(&row.before, names));
        let next = self.later_battle(&row.next, place, names).unwrap_or(place + 1);
        let also = row.also.values().map(|it| {
            (self.requirement(&it.requirement, names), self.sequel(&it.sequel, place, names))
        });
        let also = also.collect();
        let (must_go, guests) =
            (self.heroes(&row.must_go, names), self.recruits(&row.guests, names));
        // Extras that are at fault have been told of, and would only fail the rehearsal too.
        let are_extras_sound = !self.problems.iter().any(|it| it.is_within(&row.extras.span));
        let (level, format, deployment) = ground.filter(|_| are_extras_sound)?;
        let guest_ids: Vec<_> =
            guests.iter().map(|guest| names.people[guest.0].id.clone()).collect();
        for (field, id) in row.guests.items().iter().zip(&guest_ids) {
            if !level.sheets.iter().any(|sheet| same_id(&sheet.id, id)) {
                return self.fault(field, format!("this battle's level has no unit `{id}`"), "");
            }
        }
        let is_a_stand_in = |&unit: &_| {
            let sheet = level.sheet(unit);
            sheet.start.at().is_some()
                && !sheet.is_an_ally
                && !guest_ids.iter().any(|id| same_id(id, &sheet.id))
        };
        let stand_ins: Vec<_> = level.units_of(Side::First).filter(is_a_stand_in).collect();
        let heroes = names
            .people
            .iter()
            .filter(|it| it.must_live)
            .map(|it| (it.id.clone(), it.name.clone()));
        let mut stage = CampaignBattle {
            most: stand_ins.len(),
            heroes: heroes.collect(),
            files: self.attachments.clone().into(),
            stand_ins,
            must_go,
            guests,
            guest_ids,
            also,
            id: names.battles[place].to_owned(),

            fewest: 1,
            kits: self.kits_under(&level, names.people),
            level: Arc::new(level),
            format,
            won: won.unwrap_or_default(),
            is_joined: row.joined.or(false),
            has_a_hospital: row.hospital.or(false),
            is_on_foot: row.on_foot.or(false),
            chapter,
            deployment,
            before,
            extras,
            lost,
            choice,
            next,
        };
        match stage.rehearse(names.people) {
            Ok(()) => Some(stage),
            Err(why) => self.fault(
                &row.level,
                format!("the company cannot take the field here: {why}"),
                "nothing but a `Story` may name a stand-in who is not in `must_go`, and all the `extras` must fit at once",
            ),
        }
    }

    fn warn_of_the_unreached(&mut self, campaign: &Campaign, rows: &[BattleRow]) {
        let mut reached = vec![0];
        for (place, (stage, (row, _))) in campaign.stages.iter().zip(rows).enumerate() {
            if !reached.contains(&place) {
                let (span, hint) = (row.level.span.clone(), "give one a `next`");
                self.note(Problem::warning(span, "no battle leads to this one", hint));
                continue;
            }
            reached.extend(stage.successors());
        }
    }

    /// Those that sequels set, those that levels share, and then those for the difficulty.
    fn all_flags(
        &mut self,
        rows: &[BattleRow],
        grounds: &[Option<Battleground>],
        people: &[Person],
    ) -> (Vec<String>, [Option<Flag>; 3]) {
        let mut flags: Vec<_> = flags_in(rows).into_iter().map(str::to_owned).collect();
        let has = |flags: &[String], id: &str| flags.iter().any(|known| same_id(known, id));
        let is_a_person = |id: &str| people.iter().any(|person| same_id(&person.id, id));
        let difficulties = DIFFICULTIES.map(|id| {
            (!has(&flags, id) && !is_a_person(id)).then(|| {
                flags.push(id.to_owned());
                Flag(flags.len() - 1)
            })
        });
        for ((row, _), (level, ..)) in
            rows.iter().zip(grounds).filter_map(|(row, it)| Some((row, it.as_ref()?)))
        {
            for (_, FlagSheet { id, .. }) in level.flags().filter(|(_, flag)| flag.is_shared) {
                if is_a_person(id) {
                    self.fault::<()>(
                        &row.level,
                        format!("its shared flag `{id}` has the id of a person"),
                        "",
                    );
                } else if !has(&flags, id) {
                    flags.push(id.clone());
                }
            }
        }
        // A level that could not be read may have shared any flag.
        if grounds.iter().any(Option::is_none) {
            self.suppressed.lose_flags();
        }
        (flags, difficulties)
    }
}

/// Every flag that something sets. They are gathered first, since a line may ask after a later one.
fn flags_in<'a>(rows: &[BattleRow<'a>]) -> Vec<&'a str> {
    let sequels = rows.iter().flat_map(|(row, _)| {
        let choices = row.choice.values().map(|choice| &choice.sequel);
        let also = row.also.values().map(|also| &also.sequel);
        row.won.get().into_iter().chain(row.lost.get()).chain(also).chain(choices)
    });
    let mut flags = Vec::new();
    for flag in sequels.flat_map(|sequel| sequel.sets.values()) {
        if flags.len() < MOST_FLAGS && !flags.iter().any(|&known| same_id(known, flag)) {
            flags.push(flag.as_str());
        }
    }
    flags
}
