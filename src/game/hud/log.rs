//! The log: an entry for each thing done, with what came of it and both dice of its roll.

use bevy::prelude::*;

use super::sidebar;
use crate::{
    art::{Piece, likeness::pip},
    ecs::{CurrentRecord, Jumped},
    game::{
        BattleSetup, board::ShowsSpace, playback::Cue, screens::Screen, texture_cache::picture,
    },
    rules::{Band, Battle, Deed, Event, EventLog, Roll, Side},
    text::{self, Named, Prominence, ReadyLog, say},
    ui::*,
};

/// Older entries are dropped, since every one is laid out each frame.
const MOST_ENTRIES: usize = 80;
/// How many decisions are told again after a jump.
const RECALLED: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record, drop_oldest).chain().in_set(FrameSystems::Draw).run_if(in_state(Screen::Battle)),
    );
}

#[derive(Component, Default)]
struct Log {
    /// The newest entry's line of details.
    details: Option<(Entity, String)>,
    ready_log: ReadyLog,
    /// The entries of the enemy's last Activation, which are lit as its trace is on the board.
    lit: Vec<Entity>,
    /// Whether the Activation under way is an enemy's, and whether it has an entry yet.
    is_an_enemys: bool,
    has_an_entry: bool,
}

pub(super) fn frame() -> impl Bundle {
    let outer = Node { height: px(sidebar::LOG), padding: UiRect::axes(px(7), px(6)), ..column(0) };
    let list = Node {
        overflow: Overflow::scroll_y(),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..column(0)
    };
    (sidebar::Yields::First, panel(outer), children![(Log::default(), list, ScrollArea)])
}

/// Adds what is cued. After an undo, a load or a seek, it starts again from the record.
fn record(
    mut cues: MessageReader<Cue>,
    mut jumps: MessageReader<Jumped>,
    (record, setup): (Res<CurrentRecord>, Res<BattleSetup>),
    log: Single<(Entity, &mut Log, &mut ScrollPosition)>,
    mut commands: Commands,
) {
    let (list, mut log, mut scroll) = log.into_inner();
    let recalled = (jumps.read().count() > 0).then(|| record.recall(RECALLED));
    if recalled.is_some() {
        *log = Log::default();
        commands.entity(list).despawn_children();
    }
    let recalled = recalled.iter().flat_map(EventLog::iter).map(|(event, then)| (event, then));
    for (event, then) in recalled.chain(cues.read().map(|cue| (&cue.event, &cue.battle))) {
        if let Event::Activated { unit } = *event {
            let is_an_enemys = then.side_of(unit).is_some_and(|it| setup.is_human(it.enemy()));
            log.begin_activation(is_an_enemys, &mut commands);
        }
        if log.tell(&mut commands, list, then, event) {
            scroll.y = f32::MAX;
        }
    }
}

impl Log {
    fn begin_activation(&mut self, is_an_enemys: bool, commands: &mut Commands) {
        // What one combatant does is never a detail of what another did.
        (self.details, self.is_an_enemys, self.has_an_entry) = (None, is_an_enemys, false);
        for entry in self.lit.extract_if(.., |_| is_an_enemys) {
            commands.entity(entry).try_insert(BackgroundColor(Color::NONE));
        }
    }

    /// Returns whether there was anything to tell.
    fn tell(
        &mut self,
        commands: &mut Commands,
        list: Entity,
        then: &Battle,
        event: &Event,
    ) -> bool {
        let (headline, detail) = match (text::prominence(event), event) {
            (_, Event::ActivationEnded { unit }) if !self.has_an_entry => {
                (Some(say!("event-passes", unit = unit.name_in(then.level()))), None)
            }
            (Prominence::Quiet, _) => (None, None),
            (Prominence::Detail, _) if self.details.is_some() => {
                (None, Some(text::event(then, event)))
            }
            (_, Event::Rolled(roll)) => {
                (Some(text::deed(then.level(), &roll.stakes)), failure(event))
            }
            _ => (Some(text::event(then, event)), None),
        };
        let remarks = Vec::from_iter(detail.into_iter().chain(self.ready_log.remarks(then, event)));
        if let Some(headline) = &headline {
            self.details =
                Some((self.add_entry(commands, list, then, event, headline), String::new()));
        }
        for remark in &remarks {
            match &mut self.details {
                Some((line, words)) => {
                    *words += &format!("{remark}. ");
                    let mut line = commands.entity(*line);
                    line.insert(Node::default());
                    write_with_names(&mut line, then, words.trim_end(), 12.0, palette::MUTED);
                }
                None => _ = self.add_entry(commands, list, then, event, remark),
            }
        }
        if let Event::ActivationEnded { .. } = event {
            self.is_an_enemys = false;
        }
        headline.is_some() || !remarks.is_empty()
    }

    /// Returns the entry's line of details, which is empty for now.
    fn add_entry(
        &mut self,
        commands: &mut Commands,
        list: Entity,
        battle: &Battle,
        event: &Event,
        headline: &str,
    ) -> Entity {
        let side = event.unit().map(|unit| battle.side_of(unit));
        let colour = if side.is_some() { palette::PAPER } else { palette::BRASS };
        let details = commands.spawn(Node { display: Display::None, ..default() }).id();
        let place = match *event {
            Event::SetOff { to, .. } => Some(to),
            _ => event.unit().and_then(|unit| battle.unit(unit).at()),
        };
        let fill = BackgroundColor(if self.is_an_enemys { palette::BUTTON } else { Color::NONE });
        let node =
            Node { padding: UiRect::axes(px(6), px(5)), border: UiRect::top(px(1)), ..row(8) };
        let rule = BorderColor::all(palette::BUTTON);
        let mut entry = commands.spawn((node, rule, fill, ShowsSpace(place), ChildOf(list)));
        entry.with_children(|entry| {
            if let Some(side) = side {
                entry.spawn(picture(Piece::Icon(pip(side, true)), 13, Color::WHITE));
            }
            let mut words = entry.spawn(spread(1));
            words.with_children(|words| {
                write_with_names(&mut words.spawn_empty(), battle, headline, 13.0, colour)
            });
            words.add_child(details);
            if let Event::Rolled(roll) = event {
                dice(entry, roll, 19, palette::MUTED);
            }
        });
        self.lit.extend(self.is_an_enemys.then(|| entry.id()));
        self.has_an_entry = true;
        details
    }
}

fn failure(event: &Event) -> Option<String> {
    match event {
        Event::Rolled(roll) if roll.band() != Band::Failure || roll.stakes.deed == Deed::Riding => {
            None
        }
        Event::Rolled(roll) if roll.stakes.deed.weapon().is_some() => Some(say!("fate-miss")),
        Event::Rolled(_) => Some(say!("event-failed")),
        _ => None,
    }
}

/// Makes `line` a text of `words`, in which each combatant's name has its side's colour.
fn write_with_names(
    line: &mut EntityCommands,
    battle: &Battle,
    words: &str,
    size: f32,
    colour: Color,
) {
    let span = |words: &str, face, colour| {
        let (_, font, colour) = text("", face, size, colour);
        (TextSpan::new(words), font, colour)
    };
    line.insert(text("", Face::Plain, size, colour)).despawn_children().with_children(|line| {
        let mut rest = words;
        while let Some((start, name, side)) = first_name_in(battle, rest) {
            line.spawn(span(&rest[..start], Face::Plain, colour));
            line.spawn(span(name, Face::Strong, palette::side_light(side)));
            rest = &rest[start + name.len()..];
        }
        line.spawn(span(rest, Face::Plain, colour));
    });
}

/// The earliest name that stands as whole words, and the longest of those.
fn first_name_in<'a>(battle: &'a Battle, words: &str) -> Option<(usize, &'a str, Side)> {
    let find = |unit| {
        let name = Some(battle.sheet(unit).name.as_str()).filter(|name| !name.is_empty())?;
        let is_whole = |&start: &usize| {
            !words[..start].ends_with(char::is_alphanumeric)
                && !words[start + name.len()..].starts_with(char::is_alphanumeric)
        };
        let start = words.match_indices(name).map(|(start, _)| start).find(is_whole)?;
        Some((start, name, battle.side_of(unit)?))
    };
    let found = battle.level().units().filter_map(find);
    found.min_by_key(|&(start, name, _)| (start, std::cmp::Reverse(name.len())))
}

/// Both dice, the bonus, and the total in its band's colour.
pub(super) fn dice(parent: &mut ChildSpawnerCommands, roll: &Roll, size: u16, pencil: Color) {
    let (fill, ink, _) = palette::band(roll.band());
    let total = Node {
        width: px(size + 12),
        height: px(size + 3),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(4)),
        ..row(0)
    };
    parent.spawn((
        row(4),
        children![
            picture(Piece::Die(roll.dice[0].pips()), size, Color::WHITE),
            picture(Piece::Die(roll.dice[1].pips()), size, Color::WHITE),
            line(
                format!("{} =", crate::text::signed(roll.stakes.bonus())),
                Face::Plain,
                13.0,
                pencil
            ),
            (
                total,
                BackgroundColor(fill),
                children![line(roll.total().to_string(), Face::Strong, 14.0, ink)]
            ),
        ],
    ));
}

fn drop_oldest(entries: Single<&Children, (With<Log>, Changed<Children>)>, mut commands: Commands) {
    for entry in entries.iter().rev().skip(MOST_ENTRIES) {
        commands.entity(entry).despawn();
    }
}
