//! `ramrod check`

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{Failure, complain, report};
use crate::{
    level::{
        self, Finding, Position,
        checked::{Checked, check_pack, check_source},
        pack::{Pack, is_a_pack},
        printable,
    },
    text::is_control,
};

/// Of the JSON. Fields may be added within a version, but none is taken away or changed.
const VERSION: u32 = 1;

#[derive(clap::Args)]
pub(super) struct CheckArgs {
    /// Paths, or names of built-in levels. A campaign or a pack is checked with all its levels
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Print one JSON object, for an editor to read
    #[arg(long)]
    json: bool,
}

impl CheckArgs {
    pub fn run(self) -> Result<(), Failure> {
        let mut all = Vec::new();
        for path in &self.levels {
            let checked = check(path);
            checked.iter().filter(|_| !self.json).try_for_each(Checked::tell)?;
            all.extend(checked);
        }
        if self.json {
            report(with_escapes(&to_json(&all)))?;
        }
        verdict(&all)
    }
}

/// Tells of any problem in the pack's files, and fails if one cannot be played.
pub(super) fn require_sound(pack: &Pack) -> Result<(), Failure> {
    let all = check_pack(pack);
    all.iter()
        .filter(|it| !it.problems.is_empty())
        .for_each(|it| complain(format_args!("{}\n", it.problems)));
    verdict(&all)
}

fn verdict(all: &[Checked]) -> Result<(), Failure> {
    match all.iter().filter(|checked| !checked.is_playable).count() {
        0 => Ok(()),
        bad => Err(Failure::Other(format!("{bad} of {} levels cannot be played", all.len()))),
    }
}

fn check(path: &Path) -> Vec<Checked> {
    let file = path.display().to_string();
    match is_a_pack(path).then(|| Pack::open(path)) {
        Some(Ok(pack)) => check_pack(&pack),
        Some(Err(problems)) => check_source(file, Err(problems)),
        None => check_source(file, level::find(path)),
    }
}

impl Checked {
    fn tell(&self) -> std::io::Result<()> {
        if !self.problems.is_empty() {
            complain(format_args!("{}\n", self.problems));
        }
        if self.is_playable {
            report(format_args!("{}: ok", printable(&self.file)))?;
        }
        Ok(())
    }

    fn summary(&self) -> Value {
        let findings = self.problems.findings();
        let errors = findings.iter().filter(|finding| finding.is_error).count();
        json!({
            "file": self.file,
            "ok": self.is_playable,
            "errors": errors,
            "warnings": findings.len() - errors,
            "truncated": self.problems.is_cut_short(),
        })
    }

    fn problem(&self, finding: &Finding) -> Value {
        let mut problem = self.remark(finding.extent(), &finding.message);
        let notes = finding.note.iter().map(|note| self.remark(note.extent.clone(), note.message));
        problem["severity"] = if finding.is_error { "error" } else { "warning" }.into();
        problem["hint"] = Some(finding.hint.as_str()).filter(|hint| !hint.is_empty()).into();
        problem["related"] = notes.collect();
        problem
    }

    fn remark(&self, Range { start, end }: Range<Position>, message: &str) -> Value {
        json!({
            "file": self.file,
            "line": start.line,
            "column": start.column,
            "end_line": end.line,
            "end_column": end.column,
            "message": message,
        })
    }
}

fn to_json(all: &[Checked]) -> Value {
    let problems = all.iter().flat_map(|checked| {
        checked.problems.findings().iter().map(|finding| checked.problem(finding))
    });
    json!({
        "version": VERSION,
        "ok": all.iter().all(|checked| checked.is_playable),
        "levels": all.iter().map(Checked::summary).collect::<Value>(),
        "problems": problems.collect::<Value>(),
    })
}

/// JSON escapes only the C0 codes by itself, and a file's name may hold others.
fn with_escapes(json: &Value) -> String {
    let mut safe = String::new();
    for letter in json.to_string().chars() {
        match is_control(letter) {
            true => safe += &format!("\\u{:04x}", u32::from(letter)),
            false => safe.push(letter),
        }
    }
    safe
}
