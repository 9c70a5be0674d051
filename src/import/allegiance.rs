//! Which side each unit is on, and what the two sides are called.

use super::{
    ids::{Ids, legal},
    objects::{BYSTANDER, FOE, FRIEND, MapObject},
    report::{ImportReport, Topic},
    words::mentions,
};
use crate::{notation::quoted, rules::Side};

const USUAL_IDS: [&str; 2] = ["blue", "red"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Party {
    Side(Side),
    Neutral,
}

impl Party {
    pub const ALL: [Self; 3] = [Self::Side(Side::First), Self::Side(Side::Second), Self::Neutral];

    pub fn index(self) -> usize {
        match self {
            Self::Side(side) => side.index(),
            Self::Neutral => 2,
        }
    }

    fn suggested_by(name: &str) -> Option<Self> {
        let lists = [(USUAL_IDS[0], 0), (USUAL_IDS[1], 1), (FOE, 1), (FRIEND, 0), (BYSTANDER, 2)];
        lists.iter().find(|(list, _)| mentions(name, list)).map(|&(_, index)| Self::ALL[index])
    }
}

/// The sides' ids, and the party of each of `units`.
pub(super) fn settle(units: &[&MapObject], report: &mut ImportReport) -> ([String; 2], Vec<Party>) {
    let labels = labels(units);
    let named = side_labels(&labels);
    let mut ids = Ids::default();
    ids.fresh("draw", "");
    let ids = [0, 1].map(|side| {
        let is_taken = named[1 - side].as_deref() == Some(USUAL_IDS[side]);
        ids.fresh(named[side].as_deref().unwrap_or(""), USUAL_IDS[side ^ usize::from(is_taken)])
    });
    let id_of = |party: Party| ids.get(party.index()).map_or("neutral", String::as_str);

    let mut parties = Vec::new();
    for (unit, label) in units.iter().zip(&labels) {
        let given = named.iter().position(|side| side.is_some() && side == label);
        let party = match (given, label) {
            (Some(side), _) => Some(Party::ALL[side]),
            (None, Some(label)) if is_neutral(label) => Some(Party::Neutral),
            (None, Some(label)) => {
                let why =
                    format!("a level has two sides, so `{}` joined `{}`", quoted(label), ids[1]);
                report.note(Topic::Changed, why);
                Some(Party::Side(Side::Second))
            }
            (None, None) => suggested(unit).inspect(|&party| {
                report.note(
                    Topic::Units,
                    format!("{} is {}, by its names", unit.label(), id_of(party)),
                );
            }),
        };
        parties.push(party);
    }
    let placed = by_position(units, &parties);
    for ((unit, &party), _) in units.iter().zip(&placed).zip(&parties).filter(|(_, p)| p.is_none())
    {
        report.note(
            Topic::Units,
            format!("{} is {}, by where it stands", unit.label(), id_of(party)),
        );
    }
    (ids, placed)
}

fn is_neutral(label: &str) -> bool {
    label == "none" || Party::suggested_by(label) == Some(Party::Neutral)
}

/// A side that is named anywhere prevails over being a bystander.
fn suggested(unit: &MapObject) -> Option<Party> {
    unit.names().filter_map(Party::suggested_by).min_by_key(|&party| party == Party::Neutral)
}

/// The side that each unit claims. If none says anything, and they are on two layers, those are sides.
fn labels(units: &[&MapObject]) -> Vec<Option<String>> {
    let layers: Vec<_> = units.iter().map(|unit| legal(&unit.layer.layer().name)).collect();
    let mut distinct = layers.clone();
    distinct.dedup();
    match distinct.len() == 2 && units.iter().all(|u| u.side().is_none() && suggested(u).is_none())
    {
        true => layers,
        false => units.iter().map(|unit| legal(unit.side()?)).collect(),
    }
}

/// The first two labels, with a `blue` before a `red` and a `1` before a `2`.
fn side_labels(labels: &[Option<String>]) -> [Option<String>; 2] {
    let mut claimed = labels.iter().flatten().filter(|label| !is_neutral(label));
    let first = claimed.next();
    let mut pair = [first, claimed.find(|&label| Some(label) != first)];
    pair.sort_by_key(|label| {
        let rank = match label.and_then(|label| Party::suggested_by(label)) {
            Some(Party::Side(Side::First)) => 0,
            Some(_) => 3,
            None => 1 + u8::from(label.is_none()),
        };
        (rank, label.and_then(|label| label.parse::<u32>().ok()))
    });
    pair.map(Option::<&String>::cloned)
}

/// Those with no party make up an empty side; or, with two empty, half of each; or join the nearest.
fn by_position(units: &[&MapObject], parties: &[Option<Party>]) -> Vec<Party> {
    let cells = |party| {
        units.iter().zip(parties).filter(move |(_, p)| **p == party).map(|(u, _)| u.shape.cell)
    };
    let mut loose: Vec<_> = cells(None).collect();
    let spread = |axis: usize| {
        let along = || loose.iter().map(|cell| cell[axis]);
        along().max().zip(along().min()).map(|(most, least)| most - least)
    };
    let axis = usize::from(spread(1) > spread(0));
    let order = |cell: [i64; 2]| (cell[axis], cell[1 - axis]);
    loose.sort_by_key(|&cell| order(cell));
    let sides = Side::BOTH.map(|side| cells(Some(Party::Side(side))).collect::<Vec<_>>());
    let choose = |cell: [i64; 2]| {
        let apart = |other: &[i64; 2]| cell[0].abs_diff(other[0]).max(cell[1].abs_diff(other[1]));
        let is_second = match sides.each_ref().map(|side| side.iter().map(apart).min()) {
            [None, None] => order(cell) > order(loose[(loose.len() - 1) / 2]),
            [first, second] => second < first,
        };
        Party::ALL[usize::from(is_second)]
    };
    units
        .iter()
        .zip(parties)
        .map(|(unit, party)| party.unwrap_or_else(|| choose(unit.shape.cell)))
        .collect()
}
