//! Scenario test files: a list of cases, each a level and the lines to play on it.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Problems, RuleTables, Source, check,
    format::CaseFormat,
    problem::Problem,
    read::Reader,
    tree::{Node, Value},
};
use crate::rules::Level;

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
    let read = Reader::read(source, RuleTables::standard(), |reader, node| match &node.value {
        Value::List(cases) if cases.is_empty() => reader.fault(node, "this file has no cases", ""),
        Value::List(cases) => Some(cases.iter().filter_map(|it| reader.case(it, folder)).collect()),
        _ => reader.mismatch(node, "a list of cases", "put them in square brackets"),
    });
    read.map(|(cases, _)| cases)
}

impl Reader<'_> {
    fn case(&mut self, node: &Node, folder: &Path) -> Option<Case> {
        let case: CaseFormat = self.decode_record(node, CaseFormat::RECORD)?;
        let level = match (case.level.is_given, case.level_file.is_given) {
            (true, false) => CaseLevel::Inline(self.level(self.written(&case.level)?)?.0.into()),
            (false, true) => CaseLevel::File(folder.join(case.level_file.text()?)),
            _ => {
                let message = "a case needs either `level` or `level_file`";
                return self.fault(node, message, "give exactly one of them");
            }
        };
        let lines = case.script.records();
        let script =
            lines.map(|(it, text)| ScriptLine { text: text.clone(), span: it.span.clone() });
        Some(Case { script: script.collect(), name: case.name.value?, level })
    }
}
