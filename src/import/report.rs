//! What the import guessed, changed or left out, and how to correct each.

use std::{collections::BTreeMap, fmt};

use crate::text::is_control;

/// In the order that they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Missing,
    IdleOption,
    Project,
    Classes,
    Terrain,
    Filler,
    Masks,
    Obstacles,
    Heights,
    PlainTiles,
    Empty,
    Hidden,
    Changed,
    Units,
    Placed,
    Moved,
    Unread,
    CustomTypes,
    Unseen,
    LeftOut,
}

impl Topic {
    fn heading(self) -> &'static str {
        match self {
            Self::Missing => "Files not found, and taken as blank (put them beside the map):",
            Self::IdleOption => "Options that name no tile, class or layer of this map:",
            Self::Project => "Classes and enums of a Tiled project (--project FILE names another):",
            Self::Classes => {
                "Classes, read without any defaults that Tiled keeps for them (--project FILE,\n\
                 or export with the preference \"Resolve object types and properties\"):"
            }
            Self::Filler => "Tiles that fill a layer, ignored as blank (--terrain NUMBER=TERRAIN):",
            Self::Masks => "Hidden masks of where one can walk (--terrain NAME=none ignores one):",
            Self::Obstacles => {
                "Objects taken as terrain, though their names do not say so (give them a class):"
            }
            Self::CustomTypes => "Properties of Tiled's other types that were not used:",
            Self::Unseen => "Images and text, left out (draw terrain with tiles or shapes):",
            Self::Terrain => "Terrain (correct it with --terrain NAME=TERRAIN):",
            Self::Heights => {
                "Heights, from layers' names and from properties (correct them in Tiled):"
            }
            Self::PlainTiles => {
                "Tiles with no meaning of their own, on open ground (--terrain NUMBER=TERRAIN):"
            }
            Self::Empty => "Spaces with no tile (--empty TERRAIN):",
            Self::Hidden => "Hidden, and so left out (--hidden):",
            Self::Changed => "Changed to suit the rules:",
            Self::Units => "Units (give objects the properties `side`, `profile` and `facing`):",
            Self::Placed => "Sides with no able units (add objects of the class `unit`):",
            Self::Moved => "Moved to the nearest free space (move them in Tiled):",
            Self::Unread => "Properties that were not used (correct them in Tiled):",
            Self::LeftOut => "Objects left out (give them a class, or use --terrain NAME=TERRAIN):",
        }
    }

    fn most_shown(self) -> usize {
        if self == Self::Terrain { 12 } else { 8 }
    }
}

#[derive(Default)]
pub(crate) struct ImportReport {
    topics: BTreeMap<Topic, ReportNotes>,
}

#[derive(Default)]
struct ReportNotes {
    /// Each with how often it was noted.
    shown: Vec<(String, usize)>,
    more: usize,
}

impl ImportReport {
    pub(super) fn note(&mut self, topic: Topic, line: impl AsRef<str>) {
        let (notes, line) = (self.topics.entry(topic).or_default(), harmless(line.as_ref()));
        match notes.shown.iter().position(|(shown, _)| *shown == line) {
            Some(same) => notes.shown[same].1 += 1,
            None if notes.shown.len() < topic.most_shown() => notes.shown.push((line, 1)),
            None => notes.more += 1,
        }
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (topic, notes) in &self.topics {
            write!(f, "\n\n{}", topic.heading())?;
            for (line, times) in &notes.shown {
                match times {
                    1 => write!(f, "\n  {line}")?,
                    _ => write!(f, "\n  {line} ({times} times)")?,
                }
            }
            if notes.more > 0 {
                write!(f, "\n  and {} more", notes.more)?;
            }
        }
        Ok(())
    }
}

/// One line that a terminal, or a comment, takes only as text.
pub(super) fn harmless(text: &str) -> String {
    const LONGEST: usize = 400;
    let plain = |letter: char| if is_control(letter) { ' ' } else { letter };
    text.chars().take(LONGEST).map(plain).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

/// `1 space`, `2 spaces`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
