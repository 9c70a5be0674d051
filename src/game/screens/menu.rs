//! The menu over a battle, and making sure of a concession.

use bevy::prelude::*;

use super::{Editing, Go, Overlay, Page, Screen, dialog};
use crate::{
    ecs::{CurrentRecord, GiveOrder},
    game::{
        BattleSetup,
        autosave::{Autosave, SaveNow},
        orders::Prompt,
        sharing::Share,
    },
    platform::IS_BROWSER,
    rules::Order,
    text::{Named, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Concede>()
        .add_systems(OnEnter(Overlay::Menu), spawn)
        .add_systems(OnEnter(Overlay::Conceding), ask_twice)
        .add_systems(Update, concede.run_if(on_message::<Concede>).in_set(FrameSystems::Order));
}

#[derive(Message, Clone, Copy)]
struct Concede;

fn spawn(
    setup: Res<BattleSetup>,
    (autosave, editing): (Option<Res<Autosave>>, Option<Res<Editing>>),
    prompt: Option<Res<Prompt>>,
    mut commands: Commands,
) {
    dialog(&mut commands, Overlay::Menu, 420, |panel| {
        panel.spawn(text(setup.level.name.clone(), Face::Serif, 32.0, palette::PAPER));
        panel.spawn(line(say!("menu-seed", seed = setup.seed), Face::Plain, 13.0, palette::MUTED));
        panel.spawn((scrolling(7), ScrollArea)).with_children(|list| {
            let resume = Go::Over(Overlay::None);
            list.spawn(hidden_shortcut(resume.clone(), Control::Menu));
            labelled_button(
                list,
                say!("menu-resume"),
                16.0,
                Look::Chosen,
                resume,
                Some(Control::Back),
            );
            let plain = |list: &mut ChildSpawnerCommands, label, go| {
                _ = labelled_button(list, label, 16.0, Look::Plain, go, None)
            };
            plain(list, say!("briefing-heading"), Go::Over(Overlay::Briefing));
            plain(list, say!("page-standing-orders"), Go::Read(Page::StandingOrders));
            plain(list, say!("page-rulebook"), Go::Read(Page::Rulebook));
            plain(list, say!("page-settings"), Go::Read(Page::Settings));
            plain(list, say!("page-keys"), Go::Read(Page::Keys));
            if autosave.is_some() {
                labelled_button(list, say!("menu-save"), 16.0, Look::Plain, SaveNow, None);
            }
            if IS_BROWSER {
                let level = (say!("link-to-level"), Share::Level(setup.level.clone()));
                for (label, share) in [level, (say!("link-to-replay"), Share::Replay)] {
                    labelled_button(list, label, 16.0, Look::Plain, share, None);
                }
            }
            if editing.is_none() {
                plain(list, say!("saves-load"), Go::To(Screen::Saves));
            }
            // A side concedes at one of its own decisions.
            if prompt.is_some() {
                plain(list, say!("menu-concede"), Go::Over(Overlay::Conceding));
            }
            let leave = match (&autosave, &editing) {
                (Some(_), _) => say!("menu-leave"),
                (_, Some(_)) => say!("playtest-leave"),
                _ => say!("result-title"),
            };
            plain(list, leave, Go::To(Screen::Title));
        });
    });
}

fn ask_twice(record: Res<CurrentRecord>, mut commands: Commands) {
    let side = record.battle().deciding_side().name_in(record.level());
    dialog(&mut commands, Overlay::Conceding, 520, |panel| {
        panel.spawn(text(say!("concede-question", side = side), Face::Serif, 32.0, palette::PAPER));
        panel.spawn(row(10)).with_children(|buttons| {
            labelled_button(
                buttons,
                say!("concede-no"),
                16.0,
                Look::Chosen,
                Go::Over(Overlay::None),
                Some(Control::Back),
            );
            buttons.spawn(spacer());
            labelled_button(buttons, say!("concede-yes"), 16.0, Look::Plain, Concede, None);
        });
    });
}

fn concede(
    mut orders: MessageWriter<GiveOrder>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    orders.write(GiveOrder(Order::Concede));
    go.write(Go::Over(Overlay::None));
    Prompt::withdraw(&mut commands);
}
