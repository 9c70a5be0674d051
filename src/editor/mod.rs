//! The level editor. Its truth is the level's text: every tool makes an edit to a
//! [`Manuscript`](crate::manuscript::Manuscript), and everything on the screen is drawn from that.

mod balance;
mod commands;
mod disk;
mod drafts;
mod faults;
mod filing;
mod hand;
mod lenses;
mod marks;
mod panels;
mod playtest;
mod selection;
mod shapes;
mod strokes;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use crate::{
    game::{
        Stage,
        board::{Table, Tableau},
        notice::Notice,
        screens::{Commission, Editing, Go, Screen},
    },
    level::Problems,
};
use work::{Work, is_revised};

pub(crate) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Editor).and_then(resource_exists::<Work>);
    app.configure_sets(
        Update,
        (
            Bench::Edit.in_set(Stage::Order).run_if(is_open()),
            Bench::Reckon.in_set(Stage::Play).run_if(is_open()),
            Bench::Draw.in_set(Stage::Draw).run_if(is_open()),
        ),
    )
    .add_plugins((
        (commands::plugin, hand::plugin, strokes::plugin, selection::plugin, work::plugin),
        (filing::plugin, disk::plugin, drafts::plugin),
        (faults::plugin, lenses::plugin, balance::plugin, playtest::plugin),
        (marks::plugin, panels::plugin),
    ))
    .add_systems(
        Update,
        (
            open.run_if(in_state(Screen::Editor).and_then(resource_exists::<Commission>))
                .before(Stage::Listen),
            lay_out
                .run_if(is_revised.or_eager(not(resource_exists::<Table>)))
                .in_set(Bench::Reckon),
        ),
    );
}

/// The parts of a frame in the editor, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Bench {
    /// Change the work, or what is in hand.
    Edit,
    /// Work out what follows from it.
    Reckon,
    Draw,
}

/// Another level has been opened, and whatever was kept for the last is void.
#[derive(Event)]
struct Opened;

/// Whether the editor could open this.
pub(crate) fn check(commission: &Commission) -> Result<(), Problems> {
    Work::open(commission).map(drop)
}

fn open(
    commission: Res<Commission>,
    old: Option<Res<Work>>,
    mut notices: MessageWriter<Notice>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    commands.remove_resource::<Commission>();
    match Work::open(&commission) {
        Ok(work) => {
            commands.insert_resource(work);
            commands.insert_resource(Editing);
            commands.trigger(Opened);
        }
        Err(problems) => {
            notices.write(Notice::Warning(disk::unopenable(&commission, &problems)));
            go.write_batch(old.is_none().then_some(Go::To(Screen::Choice)));
        }
    }
}

fn lay_out(
    work: Res<Work>,
    table: Option<Res<Table>>,
    mut painted: Local<String>,
    mut commands: Commands,
) {
    let (level, scenery) = (work.level().clone(), work.scenery());
    if table.is_none() || *painted != scenery {
        commands.insert_resource(Table(level.clone()));
        *painted = scenery;
    }
    commands.insert_resource(Tableau { level, hidden: Vec::new() });
}
