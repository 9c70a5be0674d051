//! The pages of settings: the game's own, and the standing orders.

use bevy::prelude::*;

use super::{Go, Page, dialog};
use crate::{
    game::{
        settings::{Adopt, Loudness, Pace, Scale, Settings, StandingOrder, Volumes},
        window::largest_scale,
    },
    rules::Reaction,
    text::say,
    ui::*,
};

const VOLUME_STEP: u8 = 10;

pub(super) fn plugin(app: &mut App) {
    for page in [Page::Settings, Page::StandingOrders, Page::Keys] {
        app.add_systems(OnEnter(page), spawn);
    }
    app.add_systems(
        Update,
        (
            draw_general.run_if(in_state(Page::Settings)),
            draw_standing_orders.run_if(in_state(Page::StandingOrders)),
        )
            .in_set(FrameSystems::Draw),
    );
}

/// What lies under the tabs.
#[derive(Component)]
pub(super) struct SettingsPage;

fn spawn(page: Res<State<Page>>, mut commands: Commands) {
    dialog(&mut commands, **page, 1040, |panel| {
        panel.spawn(row(8)).with_children(|top| {
            top.spawn(line(say!("page-settings"), Face::Serif, 32.0, palette::PAPER));
            top.spawn(spacer());
            for (tab, label) in [
                (Page::Settings, say!("page-general")),
                (Page::StandingOrders, say!("page-standing-orders")),
                (Page::Keys, say!("page-keys")),
            ] {
                labelled_button(
                    top,
                    label,
                    15.0,
                    Look::chosen_if(tab == **page),
                    Go::Read(tab),
                    None,
                );
            }
        });
        panel.spawn(rule(palette::EDGE));
        panel.spawn((SettingsPage, Node { height: px(490), ..scrolling(12) }, ScrollArea));
        panel.spawn(row(8)).with_children(|foot| {
            super::close_button(foot);
        });
    });
}

/// A label, with a note under it, and the row that its buttons go in.
fn setting(
    settings_page: &mut ChildSpawnerCommands,
    label: &str,
    note: String,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    settings_page.spawn(Node { min_height: px(42), ..row(6) }).with_children(|entry| {
        entry.spawn(Node { width: px(380), ..column(1) }).with_children(|words| {
            words.spawn(text(label, Face::Strong, 16.0, palette::PAPER));
            if !note.is_empty() {
                words.spawn(text(note, Face::Plain, 12.0, palette::MUTED));
            }
        });
        fill(entry);
    });
}

/// A button for each value. The one that would change nothing is the one in force.
fn choices<T: Copy>(
    parent: &mut ChildSpawnerCommands,
    (settings, group): (&Settings, &str),
    values: impl IntoIterator<Item = (T, String)>,
    set: impl Fn(&mut Settings, T),
) {
    for (value, label) in values {
        let adopt = settings.but(|settings| set(settings, value));
        let (name, look) = (format!("{group}/{label}"), Look::chosen_if(!adopt.changes(settings)));
        labelled_button(parent, label, 14.0, look, adopt, None).insert(Name::new(name));
    }
}

fn draw_general(
    settings_page: Single<(Entity, Ref<SettingsPage>)>,
    settings: Res<Settings>,
    window: Single<&Window>,
    mut drawn_room: Local<u32>,
    mut commands: Commands,
) {
    let room = (100.0 * largest_scale(&window)) as u32;
    if std::mem::replace(&mut *drawn_room, room) == room
        && !settings_page.1.is_added()
        && !settings.is_changed()
    {
        return;
    }
    let switch = || [(false, say!("settings-off")), (true, say!("settings-on"))];
    commands.entity(settings_page.0).update_children(|settings_page| {
        let label = say!("settings-scale");
        let note =
            if room < 200 { say!("settings-scale-room", most = room) } else { String::new() };
        setting(settings_page, &label, note, |row| {
            let fixed = [100, 125, 150, 175, 200]
                .map(|size| (Some(Scale::nearest(size)), say!("settings-percent", value = size)));
            let scales = [(None, say!("settings-fit"))].into_iter().chain(fixed);
            choices(row, (&settings, &label), scales, |settings, scale| settings.scale = scale);
        });
        let label = say!("settings-full-screen");
        setting(settings_page, &label, String::new(), |row| {
            choices(row, (&settings, &label), switch(), |settings, on| settings.full_screen = on)
        });
        let label = say!("settings-pace");
        setting(settings_page, &label, String::new(), |row| {
            let paces = [
                (Pace::Slow, say!("settings-slow")),
                (Pace::Normal, say!("settings-normal")),
                (Pace::Fast, say!("settings-fast")),
                (Pace::Instant, say!("settings-instant")),
            ];
            choices(row, (&settings, &label), paces, |settings, pace| settings.pace = pace);
        });
        let label = say!("settings-reduced-motion");
        setting(settings_page, &label, say!("settings-reduced-motion-note"), |row| {
            choices(row, (&settings, &label), switch(), |settings, on| settings.reduced_motion = on)
        });
        settings_page.spawn(rule(palette::EDGE));
        volume(settings_page, &settings, &say!("settings-effects"), |volumes| &mut volumes.effects);
        volume(settings_page, &settings, &say!("settings-ambience"), |volumes| {
            &mut volumes.ambience
        });
        volume(settings_page, &settings, &say!("settings-music"), |volumes| &mut volumes.music);
    });
}

fn volume(
    settings_page: &mut ChildSpawnerCommands,
    settings: &Settings,
    label: &str,
    of: fn(&mut Volumes) -> &mut Loudness,
) {
    let now = of(&mut settings.volumes.clone()).get();
    let step = |row: &mut ChildSpawnerCommands, sign: &str, to: u8| {
        let adopt: Adopt =
            settings.but(|settings| *of(&mut settings.volumes) = Loudness::nearest(to));
        let look = if adopt.changes(settings) { Look::Plain } else { Look::Dimmed };
        labelled_button(row, sign.to_owned(), 16.0, look, adopt, None)
            .insert(Name::new(format!("{label}/{sign}")));
    };
    setting(settings_page, label, String::new(), |row| {
        step(row, "−", now.saturating_sub(VOLUME_STEP));
        let fill = Node { width: percent(now), height: percent(100), ..default() };
        row.spawn((
            Node { width: px(240), height: px(10), ..default() },
            BackgroundColor(palette::INK),
            children![(fill, BackgroundColor(palette::BRASS))],
        ));
        step(row, "+", now + VOLUME_STEP);
        row.spawn(line(say!("settings-percent", value = now), Face::Plain, 14.0, palette::MUTED));
    });
}

fn draw_standing_orders(
    settings_page: Single<(Entity, Ref<SettingsPage>)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if !settings_page.1.is_added() && !settings.is_changed() {
        return;
    }
    let people = [say!("standing-first"), say!("standing-second")];
    let reactions = [
        (Reaction::Guard, say!("reaction-guard")),
        (Reaction::Turn, say!("reaction-turn")),
        (Reaction::Strike, say!("reaction-strike")),
        (Reaction::Readied, say!("reaction-readied")),
        (Reaction::Defence, say!("defence-name")),
    ];
    let orders = [
        (StandingOrder::Ask, say!("standing-ask")),
        (StandingOrder::Always, say!("standing-always")),
        (StandingOrder::Never, say!("standing-never")),
        (StandingOrder::WhenItHelps, say!("standing-helps")),
    ];
    commands.entity(settings_page.0).update_children(|settings_page| {
        settings_page.spawn(text(say!("standing-note"), Face::Plain, 14.0, palette::MUTED));
        for (person, heading) in people.iter().enumerate() {
            settings_page.spawn(column(0)).with_children(|list| {
                list.spawn(caption(heading, palette::BRASS));
                for (reaction, label) in &reactions {
                    let group = format!("{}/{label}", person + 1);
                    setting(list, label, String::new(), |row| {
                        choices(row, (&settings, &group), orders.clone(), |settings, order| {
                            *settings.standing_orders[person].of_mut(*reaction) = order
                        })
                    });
                }
            });
        }
    });
}
