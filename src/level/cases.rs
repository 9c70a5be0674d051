//! Scenario test files: a list of cases, each a level and the lines to play on it.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Problems, RuleTables, Source, check,
    problem::Problem,
    reader::{Reader, StructReader},
    tree::{Node, Value},
};
use crate::rules::Level;

const LONGEST_LINE: usize = 4096;

pub(crate) struct Case {
    pub name: String,
    level: CaseLevel,
    pub script: Vec<ScriptLine>,
}

enum CaseLevel {
    Inline(Arc<Level>),
    File(PathBuf),
}

impl Case {
    /// A `level_file` is read only now, so that its faults fail this case alone.
    pub fn level(&self) -> Result<Arc<Level>, Problems> {
        match &self.level {
            CaseLevel::Inline(level) => Ok(Arc::clone(level)),
            CaseLevel::File(path) => Ok(check(&Source::open(path)?)?.0.into()),
        }
    }
}

pub(crate) struct ScriptLine {
    pub text: String,
    span: Range<usize>,
}

impl ScriptLine {
    /// A failure, shown at this line of the test file.
    pub fn failure(&self, source: &Source, message: &str) -> Problems {
        Problems::new(source, vec![Problem::error(self.span.clone(), message, "")])
    }
}

/// The cases in `source`. Each `level_file` is relative to `folder`.
pub(crate) fn read_cases(source: &Source, folder: &Path) -> Result<Vec<Case>, Problems> {
    let read = Reader::read(source, RuleTables::standard(), |reader, node| {
        match reader.list(node, "cases", usize::MAX)? {
            [] => reader.fault(node, "this file has no cases", ""),
            cases => Some(cases.iter().filter_map(|node| reader.case(node, folder)).collect()),
        }
    });
    read.map(|(cases, _)| cases)
}

impl Reader<'_> {
    fn case(&mut self, node: &Node, folder: &Path) -> Option<Case> {
        let case = self.record(node, "a case", &["name", "level", "level_file", "script"])?;
        let name = self.required(case, "name").and_then(|node| self.text(node, LONGEST_LINE));
        let level = self.level_of(case, folder);
        let script =
            self.required(case, "script").and_then(|node| self.list(node, "lines", usize::MAX))?;
        let script = script.iter().filter_map(|node| match &node.value {
            Value::Text(text) => Some(ScriptLine { text: text.clone(), span: node.span.clone() }),
            _ => self.mismatch(node, "a line", "put it in double quotes"),
        });
        Some(Case { script: script.collect(), name: name?.to_owned(), level: level? })
    }

    fn level_of(&mut self, case: StructReader, folder: &Path) -> Option<CaseLevel> {
        match (case.get("level"), case.get("level_file")) {
            (Some(level), None) => Some(CaseLevel::Inline(self.level(level)?.into())),
            (None, Some(file)) => {
                Some(CaseLevel::File(folder.join(self.text(file, LONGEST_LINE)?)))
            }
            _ => self.fault(
                case.node,
                "a case needs either `level` or `level_file`",
                "give exactly one of them",
            ),
        }
    }
}
