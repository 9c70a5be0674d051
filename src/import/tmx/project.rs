//! A Tiled project, which alone holds the defaults of classes and the names in enums.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{copy::short, file, json, property::Property};
use crate::{
    import::{
        error::ImportError,
        report::{ImportReport, Topic},
    },
    notation::quoted,
};

const USES: [&str; 7] = ["property", "map", "layer", "object", "tile", "tileset", "wangcolor"];
const MOST_NAMED: usize = 8;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a Tiled project")]
struct ProjectFile {
    property_types: Option<Vec<CustomType>>,
    folders: Option<Vec<String>>,
    /// Where the defaults were kept before Tiled 1.9.
    object_types_file: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a class or an enum")]
struct CustomType {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    use_as: Option<Vec<String>>,
    members: Vec<Property>,
    values: Vec<String>,
    values_as_flags: bool,
}

/// The default stands for having found none.
#[derive(Default)]
pub(super) struct Project {
    path: PathBuf,
    /// Whether a class that is not here is sure to have no defaults.
    is_complete: bool,
    types: Vec<CustomType>,
    /// By name, and then by one of `USES` or `enum`: two classes may share a name.
    places: HashMap<(String, &'static str), usize>,
    /// For the report, the names of the types that were read, and of the classes that may be lost.
    used: RefCell<BTreeSet<String>>,
    unknown: RefCell<BTreeSet<String>>,
}

impl Project {
    /// The one that is `named`, or else the nearest to the `map`, if it can be read.
    pub fn find(
        named: Option<&Path>,
        map: &Path,
        report: &mut ImportReport,
    ) -> Result<Self, ImportError> {
        if let Some(path) = named {
            return Self::read(path);
        }
        let found = nearest(map).map(|path| Self::read(&path)).transpose();
        let found = found.inspect_err(|fault| {
            report.note(Topic::Project, format!("not read: {fault}"));
        });
        Ok(found.ok().flatten().unwrap_or_default())
    }

    fn read(path: &Path) -> Result<Self, ImportError> {
        let parsed = file::read(path).and_then(|text| json::parse::<ProjectFile>(&text));
        let parsed = parsed.map_err(|fault| fault.in_file(path))?;
        if parsed.property_types.is_none() && parsed.folders.is_none() {
            return Err(ImportError::new("this JSON is not a Tiled project").in_file(path));
        }
        let types = parsed.property_types.unwrap_or_default();
        let mut places = HashMap::new();
        for (place, CustomType { name, kind, use_as, .. }) in types.iter().enumerate() {
            let allows =
                |usage: &&str| use_as.as_ref().is_none_or(|all| all.contains(&(*usage).into()));
            let uses = match kind.as_str() {
                "class" => USES.into_iter().filter(allows).collect(),
                _ => vec!["enum"],
            };
            for usage in uses {
                places.entry((short(name), usage)).or_insert(place);
            }
        }
        let is_complete = parsed.object_types_file.is_empty();
        Ok(Self { path: path.to_owned(), is_complete, types, places, ..Self::default() })
    }

    fn custom_type(&self, name: &str, usage: &'static str) -> Option<&CustomType> {
        let found = &self.types[*self.places.get(&(short(name), usage))?];
        self.used.borrow_mut().insert(short(name));
        Some(found)
    }

    /// The members of `class`, for something that is the first of these `uses` that it allows.
    pub fn defaults(&self, class: &str, uses: &[&'static str]) -> &[Property] {
        let found = uses.iter().find_map(|usage| self.custom_type(class, usage));
        if found.is_none() && !self.is_complete && !class.is_empty() {
            self.unknown.borrow_mut().insert(short(class));
        }
        found.map_or(&[], |found| &found.members)
    }

    /// What `number` stands for in an enum: a name, or any number of them if it holds flags.
    pub fn enum_names(&self, name: &str, number: &str) -> Result<String, &'static str> {
        let unknown = "whose names were not found (--project FILE, or save it as a string)";
        let CustomType { values, values_as_flags, .. } =
            self.custom_type(name, "enum").ok_or(unknown)?;
        let absent = "which has no such value";
        let number: u32 = number.trim().parse().map_err(|_| absent)?;
        let places = match values_as_flags {
            true => (0..u32::BITS).filter(|bit| number >> bit & 1 == 1).collect(),
            false => vec![number],
        };
        let names = places.into_iter().map(|place| values.get(place as usize).map(|it| short(it)));
        Ok(names.collect::<Option<Vec<_>>>().ok_or(absent)?.join(", "))
    }

    pub fn report(&self, report: &mut ImportReport) {
        if let Some(names) = listed(&self.used.borrow()) {
            report.note(Topic::Project, format!("{names}, from {}", self.path.display()));
        }
        if let Some(names) = listed(&self.unknown.borrow()) {
            report.note(Topic::Classes, names);
        }
    }
}

/// The first project, by name, in the map's folder or the nearest above it that has any.
fn nearest(map: &Path) -> Option<PathBuf> {
    map.canonicalize().ok()?.ancestors().skip(1).find_map(|folder| {
        let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|end| end == "tiled-project")).min()
    })
}

fn listed(names: &BTreeSet<String>) -> Option<String> {
    let shown = names.iter().take(MOST_NAMED).map(|name| format!("`{}`", quoted(name)));
    let more = (names.len() > MOST_NAMED).then(|| format!("and {} more", names.len() - MOST_NAMED));
    (!names.is_empty()).then(|| shown.chain(more).collect::<Vec<_>>().join(", "))
}
