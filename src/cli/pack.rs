//! `ramrod pack` and `ramrod install`

use std::path::PathBuf;

use super::{Failure, check, output, report};
use crate::{
    level::{
        self,
        pack::{EXTENSION, Manifest, Pack, is_a_pack},
    },
    text::plain_path,
};

#[derive(clap::Args)]
#[command(disable_version_flag = true)]
pub(super) struct PackArgs {
    /// The folder of levels, campaigns, factions and pictures
    folder: PathBuf,
    /// Who made it
    #[arg(long, value_name = "NAME")]
    author: String,
    /// Its version, such as 1.0
    #[arg(long, value_name = "TEXT", default_value = "1")]
    version: String,
    /// The pack to write [default: the folder's name, with .ramrod]
    #[arg(short, long, value_name = "FILE.ramrod", value_parser = pack_path)]
    output: Option<PathBuf>,
    /// Replace the file, even if it is not a pack
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub(super) struct InstallArgs {
    /// The pack to add to the menus
    pack: PathBuf,
}

fn pack_path(name: &str) -> Result<PathBuf, String> {
    Some(PathBuf::from(name))
        .filter(|it| is_a_pack(it))
        .ok_or_else(|| format!("a pack's name must end in .{EXTENSION}"))
}

impl PackArgs {
    pub fn run(self) -> Result<(), Failure> {
        let whole =
            crate::platform::files::canonicalize(&self.folder).unwrap_or(self.folder.clone());
        let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let path = self.output.unwrap_or_else(|| format!("{name}.{EXTENSION}").into());
        let pack = Pack::of_folder(&self.folder, Manifest::new(name, self.author, self.version))?;
        check::require_sound(&pack)?;
        let bytes = pack.to_bytes().map_err(std::io::Error::from)?;
        output::write_level(&path, &bytes, self.force || Pack::open(&path).is_ok())?;
        Ok(report(format_args!(
            "Wrote {}. A player adds it with `ramrod install`, or drops it on the window.",
            plain_path(&path)
        ))?)
    }
}

impl InstallArgs {
    pub fn run(self) -> Result<(), Failure> {
        let levels = level::usual_folder()
            .ok_or_else(|| Failure::Other("there is no home folder to keep it in".to_owned()))?;

        let (Pack { manifest: Manifest { name, author, version, .. }, .. }, path) =
            Pack::install(&self.pack, &levels)?;
        Ok(report(format_args!(
            "{name} {version}, by {author}, is now in the menus. It is kept at {}",
            plain_path(&path)
        ))?)
    }
}
