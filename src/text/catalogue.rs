//! Looking words up in the Fluent files.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

const ENGLISH: [&str; 14] = [
    include_str!("../../assets/text/en/advice.ftl"),
    include_str!("../../assets/text/en/campaign.ftl"),
    include_str!("../../assets/text/en/console.ftl"),
    include_str!("../../assets/text/en/editor.ftl"),
    include_str!("../../assets/text/en/events.ftl"),
    include_str!("../../assets/text/en/modules.ftl"),
    include_str!("../../assets/text/en/plate.ftl"),
    include_str!("../../assets/text/en/records.ftl"),
    include_str!("../../assets/text/en/refusals.ftl"),
    include_str!("../../assets/text/en/scene.ftl"),
    include_str!("../../assets/text/en/settings.ftl"),
    include_str!("../../assets/text/en/stakes.ftl"),
    include_str!("../../assets/text/en/terms.ftl"),
    include_str!("../../assets/text/en/window.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle_of(&ENGLISH));

pub(crate) fn bundle_of(files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The marks that isolate right-to-left text would show as boxes.
    bundle.set_use_isolating(false);
    for &file in files {
        let resource =
            FluentResource::try_new(file.to_owned()).expect("the built-in text is valid");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
}

/// The message `key`, with its arguments filled in: `say!("event-aimed", unit = name)`.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::look_up($key, [$((stringify!($name), ($value).to_string())),*])
    };
}
pub(crate) use say;

pub(crate) fn look_up<const N: usize>(key: &str, arguments: [(&str, String); N]) -> String {
    let Some(pattern) = BUNDLE.get_message(key).and_then(|message| message.value()) else {
        return key.to_owned();
    };
    let mut filled = FluentArgs::new();
    for (name, value) in arguments {
        // Plurals need a number, but a name such as "007" must stay as it is.
        match value.parse::<u16>().ok().filter(|number| number.to_string() == value) {
            Some(number) => filled.set(name, number),
            None => filled.set(name, value),
        }
    }
    BUNDLE.format_pattern(pattern, Some(&filled), &mut Vec::new()).into_owned()
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn all_source(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { all_source(path) } else { fs::read_to_string(path).unwrap() }
        };
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries.filter(|path| !path.ends_with("catalogue.rs")).map(|path| read(&path)).collect()
    }

    /// Each message's key and body.
    fn messages() -> Vec<(&'static str, &'static str)> {
        let lines = ENGLISH.iter().flat_map(|file| file.lines());
        lines
            .filter(|line| !line.starts_with([' ', '#']))
            .filter_map(|line| line.split_once(" ="))
            .collect()
    }

    /// The text of each `say!(…)`, without its brackets.
    fn calls(source: &str) -> impl Iterator<Item = &str> {
        source.split("say!(").skip(1).map(|call| {
            let mut depth = 1;
            let closes = |c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            };

            &call[..call.find(closes).unwrap_or(call.len())]
        })
    }

    #[test]
    fn the_code_and_the_catalogue_name_the_same_messages() {
        let source = all_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let used: BTreeSet<_> = calls(&source).filter_map(|call| call.split('"').nth(1)).collect();
        let defined: BTreeSet<_> = messages().into_iter().map(|(key, _)| key).collect();
        let unmatched: Vec<_> = used.symmetric_difference(&defined).collect();
        assert!(unmatched.is_empty(), "used or defined, but not both: {unmatched:?}");
    }

    #[test]
    fn every_message_is_given_the_arguments_that_it_needs() {
        let source = all_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        for (key, body) in messages() {
            let names = body.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            for name in names {
                for call in calls(&source).filter(|call| call.split('"').nth(1) == Some(key)) {
                    assert!(call.contains(&format!("{name} =")), "{key} needs {name}");
                }
            }
        }
    }

    #[test]
    fn a_name_made_of_digits_is_not_reformatted() {
        assert_eq!(look_up("event-aimed", [("unit", "007".to_owned())]), "007 aims");
    }
}
