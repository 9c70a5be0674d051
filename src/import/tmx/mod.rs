//! Loading a map through the `tiled` crate, which never sees a file as it was written.
//!
//! That crate trusts its input: it can be made to panic, overflow the stack or take gigabytes. So
//! each file is parsed here first, and the crate is handed a fresh copy that holds only the parts
//! that the import uses, each one checked.

mod copy;
mod data;
mod file;
mod map;
mod properties;
mod tileset;

use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
};

use roxmltree::Node;
use tiled::{Loader, Map, ResourceReader};

use super::{
    fault::Fault,
    report::{Report, Topic},
};
use copy::Copier;

pub(super) use map::check_size;

/// Of the map, its tilesets and its templates. The crate copies a template for each object that
/// uses it, so it counts that often.
const MOST_BYTES: usize = 32 << 20;
const MOST_FILES: usize = 4096;

/// A map in which every property is a string with a `snake_case` name, and every class a `type`.
pub(super) struct Tmx {
    pub map: Map,
    /// The number, in the layers' data, of each tileset's first tile.
    pub first_numbers: Vec<u32>,
}

impl Tmx {
    pub fn load(path: &Path, report: &mut Report) -> Result<Self, Fault> {
        let files = vec![Wanted { path: path.to_owned(), role: Role::Map, uses: 1 }];
        let (places, first_numbers) = (HashMap::new(), Vec::new());
        let mut loader =
            Loader::with_reader(Vetter { files, places, bytes: 0, first_numbers, report });
        let map = loader.load_tmx_map("0").map_err(|error| match error {
            tiled::Error::ResourceLoadingError { err, .. } => {
                err.downcast().map_or_else(|other| Fault::new(other.to_string()), |fault| *fault)
            }
            other => Fault::new(other.to_string()),
        })?;
        Ok(Self { map, first_numbers: loader.into_inner().1.first_numbers })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Map,
    Tileset,
    Template,
}

impl Role {
    fn root(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
        }
    }
}

#[derive(Clone)]
struct Wanted {
    path: PathBuf,
    role: Role,
    uses: usize,
}

/// The crate's only way to a file. The copies name each other by their places in `files`.
struct Vetter<'r> {
    files: Vec<Wanted>,
    places: HashMap<(PathBuf, Role), usize>,
    bytes: usize,
    first_numbers: Vec<u32>,
    report: &'r mut Report,
}

impl Vetter<'_> {
    /// What the copy of the file at `from` calls the file that `node` calls `name`.
    fn want(&mut self, node: Node, from: &Path, name: &str, role: Role) -> Result<usize, Fault> {
        let path = file::resolve(from, name);
        let place = *self.places.entry((path.clone(), role)).or_insert(self.files.len());
        if place == MOST_FILES {
            let message = format!("the map names more files than the limit of {MOST_FILES}");
            return Err(Fault::of(node, message));
        } else if place == self.files.len() {
            self.files.push(Wanted { path, role, uses: 0 });
        }
        self.files[place].uses += 1;
        Ok(place)
    }

    fn copy_of(&mut self, Wanted { path, role, uses }: &Wanted) -> Result<String, Fault> {
        let text = match role {
            Role::Tileset | Role::Template if !path.exists() => {
                self.report.note(Topic::Missing, format!("the {} {}", role.root(), path.display()));
                // Its name may still tell what it was.
                let name = copy::escaped(&path.file_stem().unwrap_or_default().to_string_lossy());
                format!(r#"<{0} name="{name}"><object name="{name}"/></{0}>"#, role.root())
            }
            _ => file::read(path)?,
        };
        self.bytes += text.len().saturating_mul(if *role == Role::Template { *uses } else { 1 });
        if self.bytes > MOST_BYTES {
            let limit = format!("the limit of {} MiB", MOST_BYTES >> 20);
            let message = format!("with its tilesets and templates, the map is over {limit}");
            return Err(Fault::new(message).hint("a template counts once for each use of it"));
        }
        let document = file::parse(&text, *role)?;
        let (root, mut copier) = (document.root_element(), Copier::new(self, path));
        match role {
            Role::Map => copier.map(root)?,
            Role::Tileset => copier.tileset(root, 1)?,
            Role::Template => copier.template(root)?,
        }
        Ok(copier.out)
    }
}

impl ResourceReader for Vetter<'_> {
    type Resource = Cursor<String>;
    type Error = Fault;

    fn read_from(&mut self, place: &Path) -> Result<Self::Resource, Fault> {
        let wanted = place.to_str().and_then(|place| self.files.get(place.parse::<usize>().ok()?));
        let wanted = wanted.cloned().ok_or_else(|| Fault::new("no such file was named"))?;
        self.copy_of(&wanted).map(Cursor::new).map_err(|fault| fault.in_file(&wanted.path))
    }
}
