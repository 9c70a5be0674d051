//! The rulebook: chapters or what a search finds on the left, and one entry on the right.

use bevy::prelude::*;

use super::{Go, Overlay, Page, dialog};
use crate::{
    rulebook,
    text::say,
    ui::{
        BoardInView, FrameSystems, LookUp,
        input::{Device, TextField, Typed},
        *,
    },
};

const LONGEST_QUERY: usize = 24;
const MOST_FOUND: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenRule>()
        .add_buttons::<LookUp>()
        .add_buttons::<Unfold>()
        .add_systems(OnEnter(Overlay::None), |mut commands: Commands| {
            commands.insert_resource(BoardInView)
        })
        .add_systems(OnExit(Overlay::None), |mut commands: Commands| {
            commands.remove_resource::<BoardInView>()
        })
        .add_systems(OnEnter(Page::Rulebook), (note_terms_in_view, spawn).chain())
        .add_systems(OnExit(Page::Rulebook), |mut reading: ResMut<OpenRule>| reading.query.clear())
        .add_systems(Update, look_up.in_set(FrameSystems::Order))
        .add_systems(
            Update,
            (
                (search, unfold).in_set(FrameSystems::Order),
                draw.run_if(resource_changed::<OpenRule>.or_eager(resource_changed::<Device>))
                    .in_set(FrameSystems::Draw),
            )
                .run_if(in_state(Page::Rulebook)),
        );
}

#[derive(Message, Clone)]
struct Unfold(String);

#[derive(Resource, Default)]
struct OpenRule {
    query: String,
    entry: usize,
    /// The chapter whose entries are listed.
    chapter: Option<String>,
    /// The terms that were on the screen when the book was opened, for those with no pointer.
    in_view: Vec<usize>,
}

#[derive(Component, Clone, Copy)]
enum RulebookPart {
    Query,
    Contents,
    Article,
    Alphabet,
}

fn note_terms_in_view(texts: Query<&Text>, mut reading: ResMut<OpenRule>) {
    let terms = texts.iter().flat_map(|words| rulebook::terms_in(words));
    reading.in_view = terms.map(|(_, entry)| entry).collect();
    reading.in_view.sort_by_key(|&entry| (&rulebook::entries()[entry].title, entry));
    reading.in_view.dedup();
}

fn spawn(mut commands: Commands) {
    dialog(&mut commands, Page::Rulebook, 1040, |panel| {
        let field = Node {
            width: px(420),
            padding: UiRect::axes(px(12), px(8)),
            border_radius: BorderRadius::all(px(6)),
            overflow: Overflow::clip(),
            ..row(0)
        };
        panel.spawn((
            row(8),
            children![
                line(say!("page-rulebook"), Face::Serif, 32.0, palette::PAPER),
                spacer(),
                (RulebookPart::Query, TextField, field, BackgroundColor(palette::INK)),
            ],
        ));
        panel.spawn(rule(palette::EDGE));
        panel.spawn((
            Node {
                height: px(490),
                flex_shrink: 1.0,
                min_height: px(0),
                align_items: AlignItems::Stretch,
                ..row(24)
            },
            children![
                (
                    RulebookPart::Contents,
                    Node { width: px(290), flex_shrink: 0.0, ..scrolling(3) },
                    ScrollArea
                ),
                (
                    RulebookPart::Article,
                    Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(10) },
                    ScrollArea
                ),
            ],
        ));
        panel.spawn(row(8)).with_children(|foot| {
            super::close_button(foot);
            foot.spawn(spacer());
            foot.spawn((RulebookPart::Alphabet, row(2)));
        });
    });
}

fn look_up(
    mut requests: MessageReader<LookUp>,
    mut reading: ResMut<OpenRule>,
    mut go: MessageWriter<Go>,
) {
    if let Some(&LookUp(entry)) = requests.read().last() {
        reading.entry = entry;
        go.write(Go::Read(Page::Rulebook));
    }
}

fn unfold(mut requests: MessageReader<Unfold>, mut reading: ResMut<OpenRule>) {
    if let Some(Unfold(chapter)) = requests.read().last() {
        reading.chapter =
            Some(chapter.clone()).filter(|open| reading.chapter.as_ref() != Some(open));
    }
}

fn search(mut typed: MessageReader<Typed>, mut reading: ResMut<OpenRule>) {
    for &key in typed.read() {
        match key {
            Typed::Letter(_) if reading.query.chars().count() >= LONGEST_QUERY => continue,
            Typed::Letter(letter) => reading.query.push(letter),
            Typed::Erase => _ = reading.query.pop(),
        }
        reading.entry = rulebook::search(&reading.query).first().copied().unwrap_or(reading.entry);
    }
}

fn draw(
    parts: Query<(Entity, &RulebookPart)>,
    reading: Res<OpenRule>,
    device: Res<Device>,
    mut searched: Local<String>,
    mut commands: Commands,
) {
    let is_a_new_search = std::mem::replace(&mut *searched, reading.query.clone()) != reading.query;
    for (entity, part) in &parts {
        let is_new = matches!(part, RulebookPart::Article) || is_a_new_search;
        commands.entity(entity).insert_if(ScrollPosition::default(), || is_new).update_children(
            |parent| match part {
                RulebookPart::Query if reading.query.is_empty() => {
                    parent.spawn(line(say!("rulebook-search"), Face::Plain, 15.0, palette::MUTED));
                }
                RulebookPart::Query => {
                    _ = parent.spawn(line(&reading.query, Face::Strong, 16.0, palette::PAPER))
                }
                RulebookPart::Contents if reading.query.trim().is_empty() => {
                    chapters(parent, &reading)
                }
                RulebookPart::Contents => found(parent, &reading),
                RulebookPart::Article => article(parent, reading.entry),
                RulebookPart::Alphabet if *device == Device::Keyboard => {}
                RulebookPart::Alphabet => keypad(parent, &say!("rulebook-alphabet")),
            },
        );
    }
}

fn listed<M: Message + Clone>(
    name: String,
    label: &str,
    does: M,
    look: Look,
    indent: i32,
) -> impl Bundle + use<M> {
    let node = Node { padding: UiRect::axes(px(10), px(4)).with_left(px(indent)), ..column(0) };
    (
        button(name, does, look, node),
        children![text(label.to_owned(), Face::Strong, 14.0, look.lettering())],
    )
}

fn title_of(list: &mut ChildSpawnerCommands, reading: &OpenRule, entry: usize) {
    let title = &rulebook::entries()[entry].title;
    let look = if entry == reading.entry { Look::Chosen } else { Look::Bare };
    list.spawn(listed(format!("entry/{title}"), title, LookUp(entry), look, 22));
}

fn chapters(list: &mut ChildSpawnerCommands, reading: &OpenRule) {
    let entries = rulebook::entries();
    let all: Vec<_> = (0..entries.len()).collect();
    let own = all.chunk_by(|&one, &next| entries[one].chapter == entries[next].chapter);
    let in_view =
        (!reading.in_view.is_empty()).then(|| (say!("rulebook-in-view"), &reading.in_view[..]));
    for (chapter, entries) in
        in_view.into_iter().chain(own.map(|run| (entries[run[0]].chapter.clone(), run)))
    {
        list.spawn(listed(
            format!("chapter/{chapter}"),
            &chapter,
            Unfold(chapter.clone()),
            Look::Plain,
            10,
        ));
        if reading.chapter.as_ref() == Some(&chapter) {
            entries.iter().for_each(|&entry| title_of(list, reading, entry));
        }
    }
}

fn found(list: &mut ChildSpawnerCommands, reading: &OpenRule) {
    let found = rulebook::search(&reading.query);
    found.iter().take(MOST_FOUND).for_each(|&entry| title_of(list, reading, entry));
    if found.is_empty() {
        list.spawn(text(say!("rulebook-nothing"), Face::Italic, 21.0, palette::MUTED));
    }
}

fn article(page: &mut ChildSpawnerCommands, index: usize) {
    let entry = &rulebook::entries()[index];
    page.spawn((
        column(0),
        children![
            caption(&entry.chapter, palette::BRASS),
            text(&entry.title, Face::Serif, 32.0, palette::PAPER),
            text(&entry.gist, Face::Italic, 21.0, palette::PAPER),
        ],
    ));
    for paragraph in entry.body.lines().filter(|paragraph| !paragraph.is_empty()) {
        page.spawn((column(0), children![text(paragraph, Face::Plain, 15.0, palette::PAPER)]));
    }
    let mut seen = vec![index];
    page.spawn(wrapping_row(4)).with_children(|links| {
        for (_, other) in
            [&entry.gist, &entry.body].into_iter().flat_map(|words| rulebook::terms_in(words))
        {
            if !seen.contains(&other) {
                seen.push(other);
                let title = rulebook::entries()[other].title.clone();
                labelled_button(links, title, 12.0, Look::Plain, LookUp(other), None);
            }
        }
    });
}
