//! Loading a map through the `tiled` crate, which never sees a file as it was written.
//!
//! That crate trusts its input: it can be made to panic, overflow the stack or take gigabytes. So
//! each file is parsed here first, and the crate is handed a fresh copy that holds only the parts
//! that the import uses, each one checked.

mod copy;
mod data;
mod file;
mod json;
mod map;
mod project;
mod properties;
mod property;
mod tileset;

use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
};

use roxmltree::{Document, Node};
use tiled::{Loader, Map, ResourceReader};

use super::{
    error::ImportError,
    report::{ImportReport, Topic},
};
use copy::Copier;
use project::Project;

pub(super) use map::check_size;
pub(super) use properties::DEFAULT;

/// Of the map, its tilesets and its templates. The crate copies a template for each object that
/// uses it, so it counts that often.
const MOST_BYTES: usize = 32 << 20;
const MOST_FILES: usize = 4096;

/// A map in which every property is a string with a `snake_case` name, and every class a `type`.
pub(super) struct Tmx {
    pub map: Map,
    /// The number, in the layers' data, of each tileset's first tile.
    pub first_numbers: Vec<u32>,
    /// For columns and for rows, 1 if tiles are drawn from the first to the last, or else -1.
    pub draw_order: [i64; 2],
}

impl Tmx {
    pub fn load(
        path: &Path,
        project: Option<&Path>,
        report: &mut ImportReport,
    ) -> Result<Self, ImportError> {
        let project = Project::find(project, path, report)?;
        let mut loader = Loader::with_reader(CheckedFiles {
            files: vec![WantedFile { path: path.to_owned(), role: FileRole::Map, uses: 1 }],
            places: HashMap::new(),
            bytes: 0,
            first_numbers: Vec::new(),
            draw_order: [1, 1],
            project: &project,
            report,
        });
        let map = loader.load_tmx_map("0").map_err(|error| match error {
            tiled::Error::ResourceLoadingError { err, .. } => err
                .downcast()
                .map_or_else(|other| ImportError::new(other.to_string()), |fault| *fault),
            other => ImportError::new(other.to_string()),
        })?;
        let CheckedFiles { first_numbers, draw_order, report, .. } = loader.into_inner().1;
        project.report(report);
        Ok(Self { map, first_numbers, draw_order })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FileRole {
    Map,
    Tileset,
    Template,
}

impl FileRole {
    fn root(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
        }
    }
}

#[derive(Clone)]
struct WantedFile {
    path: PathBuf,
    role: FileRole,
    uses: usize,
}

/// The crate's only way to a file. The copies name each other by their places in `files`.
struct CheckedFiles<'r> {
    files: Vec<WantedFile>,
    places: HashMap<(PathBuf, FileRole), usize>,
    bytes: usize,
    first_numbers: Vec<u32>,
    draw_order: [i64; 2],
    project: &'r Project,
    report: &'r mut ImportReport,
}

impl CheckedFiles<'_> {
    /// What the copy of the file at `from` calls the file that `node` calls `name`.
    fn want(
        &mut self,
        node: Node,
        from: &Path,
        name: &str,
        role: FileRole,
    ) -> Result<usize, ImportError> {
        let path = file::resolve(from, name);
        let place = *self.places.entry((path.clone(), role)).or_insert(self.files.len());
        if place == MOST_FILES {
            let message = format!("the map names more files than the limit of {MOST_FILES}");
            return Err(ImportError::of(node, message));
        } else if place == self.files.len() {
            self.files.push(WantedFile { path, role, uses: 0 });
        }
        self.files[place].uses += 1;
        Ok(place)
    }

    fn copy_of(
        &mut self,
        WantedFile { path, role, uses }: &WantedFile,
    ) -> Result<String, ImportError> {
        let text = match role {
            FileRole::Tileset | FileRole::Template if !path.exists() => {
                self.report.note(Topic::Missing, format!("the {} {}", role.root(), path.display()));
                // Its name may still tell what it was.
                let name = copy::escaped(&path.file_stem().unwrap_or_default().to_string_lossy());
                format!(r#"<{0} name="{name}"><object name="{name}"/></{0}>"#, role.root())
            }
            _ => file::read(path)?,
        };
        let mut copier =
            Copier::new(self, path, if *role == FileRole::Template { *uses } else { 1 });
        copier.count(text.len())?;
        let mut copy = |document: &Document| match role {
            FileRole::Map => copier.map(document.root_element()),
            FileRole::Tileset => copier.tileset(document.root_element(), 1),
            FileRole::Template => copier.template(document.root_element()),
        };
        match json::is_json(&text) {
            true => json::read_as_xml(&text, *role, copy)?,
            false => copy(&file::parse(&text, *role)?)?,
        }
        Ok(copier.out)
    }
}

impl ResourceReader for CheckedFiles<'_> {
    type Resource = Cursor<String>;
    type Error = ImportError;

    fn read_from(&mut self, place: &Path) -> Result<Self::Resource, ImportError> {
        let wanted = place.to_str().and_then(|place| self.files.get(place.parse::<usize>().ok()?));
        let wanted = wanted.cloned().ok_or_else(|| ImportError::new("no such file was named"))?;
        self.copy_of(&wanted).map(Cursor::new).map_err(|fault| fault.in_file(&wanted.path))
    }
}
