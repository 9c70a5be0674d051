//! Checking a file of any kind, with every level that it stands for.

use super::{FileKind, Problems, Source, campaign::Campaign, pack::Pack, proofread_beside};

/// What was found of one level.
pub(crate) struct Checked {
    pub file: String,
    pub is_playable: bool,
    pub problems: Problems,
}

impl Checked {
    fn of<T>(file: String, read: Result<(T, Problems), Problems>) -> Self {
        let is_playable = read.is_ok();
        Self { file, is_playable, problems: read.map_or_else(|all| all, |(_, warnings)| warnings) }
    }
}

/// A campaign's levels are checked as it fields them, and not again by themselves.
pub(crate) fn check_pack(pack: &Pack) -> Vec<Checked> {
    let (mut files, mut all) = (pack.contents().sources(), Vec::<Checked>::new());
    files.sort_by_key(|&(_, kind, _)| kind as u8);
    for (name, _, source) in files {
        if all.iter().all(|checked| checked.file != name) {
            all.extend(check_source(name, source));
        }
    }
    all
}

/// A level or a faction; or each level of a campaign, and then the campaign.
pub(crate) fn check_source(file: String, found: Result<Source, Problems>) -> Vec<Checked> {
    match found {
        Ok(source) if FileKind::of(&source) == FileKind::Campaign => {
            let mut levels = Vec::new();
            let read = Campaign::proofread(&source, |level| levels.push(level.clone()));
            let check_level = |(place, level): (usize, &Source)| {
                let campaign = read.as_ref().ok().map(|(campaign, _)| campaign);
                let fullest = campaign.and_then(|it| it.stages.get(place)?.at_its_fullest());
                Checked::of(level.name.clone(), proofread_beside(level, fullest.as_ref()))
            };
            let mut all: Vec<_> = levels.iter().enumerate().map(check_level).collect();
            all.push(Checked::of(file, read));
            all
        }
        found => vec![Checked::of(
            file,
            found.and_then(|source| Ok(((), FileKind::of(&source).proofread(&source)?))),
        )],
    }
}
