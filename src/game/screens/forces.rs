//! Before a skirmish, each player in turn buys a force and sets it out, unseen by the other.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Go, Screen,
    kit_card::{KitCard, UsualCard},
    skirmish::Skirmish,
};
use crate::{
    art::likeness::{likeness_of, team},
    game::{
        BattleSetup, Start,
        board::{
            self, BoardLevel, BoardView, Layer, OnTable, Pen, Pointing, PreviewFigures, SPACE,
            centre,
        },
        notice::Notice,
        orders::Intent,
        texture_cache::picture,
    },
    rules::{Level, Side, Space},
    skirmish::{Hire, Recruit, Unfit, cost, hires},
    text::{Named, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_changed::<ForceChoice>.or_eager(resource_exists_and_changed::<Skirmish>);
    app.add_buttons::<Arrange>().add_systems(OnEnter(Screen::ForceChoice), spawn).add_systems(
        Update,
        (
            (deploy, arrange).chain().in_set(FrameSystems::Order),
            set_out.run_if(is_stale.clone()).in_set(FrameSystems::Preview),
            (draw_card, mark_the_camp).run_if(is_stale).in_set(FrameSystems::Draw),
        )
            .run_if(in_state(Screen::ForceChoice)),
    );
    app.init_resource::<ForceChoice>();
}

#[derive(Resource)]
struct ForceChoice {
    side: Side,
    /// What a click on an empty space buys, unless one is `picked`, who then moves there.
    hire: &'static Hire,
    picked: Option<Space>,
}

impl Default for ForceChoice {
    fn default() -> Self {
        Self { side: Side::First, hire: &hires()[0], picked: None }
    }
}

#[derive(Message, Clone, Copy)]
enum Arrange {
    Hire(&'static Hire),
    Dismiss,
    Clear,
    ReadyMade,
    Done,
    Back,
}

#[derive(Component)]
struct ForceCard;

#[derive(Component)]
#[require(Transform, Visibility, OnTable)]
struct Camp;

fn spawn(setup: Res<BattleSetup>, mut commands: Commands) {
    let side = Side::BOTH.into_iter().find(|&side| setup.is_human(side)).unwrap_or(Side::First);
    commands.insert_resource(ForceChoice { side, ..default() });
    commands.insert_resource(BoardLevel(Arc::clone(&setup.level)));
    commands.spawn(Camp);
    let card = Node { width: px(390), padding: UiRect::all(px(15)), ..column(8) };
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        DespawnOnExit(Screen::ForceChoice),
        children![board::frame(), (ForceCard, card, BackgroundColor(palette::PANEL))],
    ));
}

/// A click buys, picks, moves or turns. A right click dismisses.
fn deploy(
    mut intents: MessageReader<Intent>,
    pointing: Res<Pointing>,
    mut force_choice: ResMut<ForceChoice>,
    mut skirmish: ResMut<Skirmish>,
    mut notices: MessageWriter<Notice>,
) {
    for intent in intents.read() {
        let (side, Skirmish { field, forces, .. }) = (force_choice.side, &mut *skirmish);
        let (force, picked) = (&mut forces[side.index()], force_choice.picked.take());
        let &Intent::Space(space) = intent else {
            force.retain(|recruit| Some(recruit.space) != pointing.0);
            continue;
        };
        if let Some(recruit) = force.iter_mut().find(|recruit| recruit.space == space) {
            recruit.facing = recruit.facing.turned((picked == Some(space)).into());
            force_choice.picked = Some(space);
            continue;
        }
        let mut others = force.clone();
        let place = others.iter().position(|recruit| Some(recruit.space) == picked);
        let fresh = Recruit { hire: force_choice.hire, space, facing: field.front(side) };
        let recruit = place.map_or(fresh, |place| Recruit { space, ..others.remove(place) });
        match field.admits(side, &others, recruit) {
            Ok(()) => {
                others.insert(place.unwrap_or(others.len()), recruit);
                *force = others;
            }
            Err(unfit) => _ = notices.write(Notice::Passing(in_words(unfit))),
        }
    }
}

fn in_words(unfit: Unfit) -> String {
    match unfit {
        Unfit::OutsideCamp | Unfit::Taken => say!("muster-outside"),
        Unfit::TooDear => say!("muster-too-dear"),
        Unfit::TooMany => say!("muster-too-many"),
    }
}

fn arrange(
    mut requests: MessageReader<Arrange>,
    setup: Res<BattleSetup>,
    mut force_choice: ResMut<ForceChoice>,
    mut skirmish: ResMut<Skirmish>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let (side, picked) = (force_choice.side, force_choice.picked.take());
        let ready_made = skirmish.field.force(side);
        let force = &mut skirmish.forces[side.index()];
        match *request {
            Arrange::Hire(hire) => force_choice.hire = hire,
            Arrange::Dismiss => force.retain(|recruit| Some(recruit.space) != picked),
            Arrange::Clear => force.clear(),
            Arrange::ReadyMade => *force = ready_made,
            Arrange::Done if force.is_empty() => {
                _ = notices.write(Notice::Passing(say!("muster-no-one")))
            }
            Arrange::Done if side == Side::First && setup.is_human(Side::Second) => {
                force_choice.side = Side::Second
            }
            Arrange::Done => {
                let begin = |level| Go::Begin(Start::Fresh(BattleSetup { level, ..setup.clone() }));
                go.write_batch(skirmish.level().map(begin));
            }
            Arrange::Back if picked.is_some() => {}
            Arrange::Back if side == Side::Second && setup.is_human(Side::First) => {
                force_choice.side = Side::First
            }
            Arrange::Back => _ = go.write(Go::To(Screen::Choice)),
        }
    }
}

fn set_out(force_choice: Res<ForceChoice>, skirmish: Res<Skirmish>, mut commands: Commands) {
    let is_hidden =
        |&side: &Side| side != force_choice.side || skirmish.forces[side.index()].is_empty();
    if let Ok(level) = skirmish.level() {
        let hidden = Side::BOTH.into_iter().filter(is_hidden).collect();
        commands.insert_resource(PreviewFigures {
            level,
            hidden,
            viewers: vec![force_choice.side],
        });
    }
}

fn mark_the_camp(
    camp: Single<(Entity, Ref<Camp>)>,
    (force_choice, skirmish): (Res<ForceChoice>, Res<Skirmish>),
    mut view: ResMut<BoardView>,
    mut revealed: Local<Option<Side>>,
    mut commands: Commands,
) {
    let spaces = skirmish.field.camp(force_choice.side);
    if revealed.replace(force_choice.side) != Some(force_choice.side) || camp.1.is_added() {
        spaces.get(spaces.len() / 2).into_iter().for_each(|&middle| view.reveal(centre(middle)));
    }
    shade_the_camp(commands.entity(camp.0), spaces, force_choice.side, force_choice.picked);
}

/// Shows where a side may deploy, and who is being moved.
pub(super) fn shade_the_camp(
    mut shading: EntityCommands,
    spaces: &[Space],
    side: Side,
    picked: Option<Space>,
) {
    shading.update_children(|parent| {
        let mut pen = Pen(parent);
        pen.range(&spaces.iter().copied().collect(), palette::side_dark(side));
        let tint = palette::side_light(side).with_alpha(0.45);
        for &space in spaces {
            let square = Sprite::from_color(tint, Vec2::splat(SPACE - 4.0));
            pen.0.spawn((square, Layer::Area.at(centre(space))));
        }
        picked.into_iter().for_each(|space| pen.mark("active", space, Layer::Path));
    });
}

fn draw_card(
    card: Single<Entity, With<ForceCard>>,
    (force_choice, skirmish, setup): (Res<ForceChoice>, Res<Skirmish>, Res<BattleSetup>),
    mut commands: Commands,
) {
    let (side, level) = (force_choice.side, &setup.level);
    let (spent, purse) = (cost(&skirmish.forces[side.index()]), skirmish.field.recipe().purse);
    commands.entity(*card).update_children(|card| {
        let heading = say!("muster-heading", side = side.name_in(level));
        card.spawn((
            row(0),
            children![clipped(line(heading, Face::Serif, 24.0, palette::side_light(side)))],
        ));
        let points = say!("muster-points", left = purse.0.saturating_sub(spent.0), purse = purse);
        card.spawn(line(points, Face::Strong, 16.0, palette::BRASS));
        card.spawn(text(say!("muster-how"), Face::Plain, 13.0, palette::MUTED));
        card.spawn((Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(4) }, ScrollArea))
            .with_children(|list| {
                for hire in hires() {
                    let look = match spent + hire.price > purse {
                        _ if hire.profile == force_choice.hire.profile => Look::Outlined,
                        true => Look::Dimmed,
                        false => Look::Plain,
                    };
                    offer(list, level, side, hire, look);
                }
            });
        card.spawn(row(6)).with_children(|row| {
            let look = if force_choice.picked.is_some() { Look::Plain } else { Look::Dimmed };
            labelled_button(row, say!("muster-dismiss"), 14.0, look, Arrange::Dismiss, None);
            labelled_button(row, say!("muster-clear"), 14.0, Look::Plain, Arrange::Clear, None);
            labelled_button(
                row,
                say!("muster-ready-made"),
                14.0,
                Look::Plain,
                Arrange::ReadyMade,
                None,
            );
        });
        card.spawn(row(6)).with_children(|row| {
            labelled_button(
                row,
                say!("choice-back"),
                15.0,
                Look::Plain,
                Arrange::Back,
                Some(Control::Back),
            );
            row.spawn(key_cap(Control::Panels, palette::BRASS));
            row.spawn(clipped(line(say!("muster-panels"), Face::Plain, 12.0, palette::MUTED)));
            labelled_button(
                row,
                say!("muster-done"),
                16.0,
                Look::Chosen,
                Arrange::Done,
                Some(Control::End),
            );
        });
    });
}

fn offer(
    list: &mut ChildSpawnerCommands,
    level: &Level,
    side: Side,
    hire: &'static Hire,
    look: Look,
) {
    let data = &level.data;
    let Some(profile) = data.profiles.iter().find(|profile| profile.id == hire.profile) else {
        return;
    };
    let weapons = profile.kit.weapons.iter().map(|&kind| data.weapon(kind).name.clone());
    let mount = profile.kit.mount.map(|kind| data.mount(kind).name.clone());
    let workings = profile.kit.workings.iter().map(|&kind| data.working(kind).name.clone());
    let armour = profile.kit.armour.then(|| say!("muster-armour"));
    let kit = weapons.chain(workings).chain(armour).chain(mount).collect::<Vec<_>>().join(", ");
    let node = Node { padding: UiRect::axes(px(8), px(3)), ..row(9) };
    let words = children![
        line(hire.name.clone(), Face::Strong, 14.0, look.lettering()),
        (row(0), children![clipped(line(kit, Face::Plain, 12.0, palette::MUTED))])
    ];
    list.spawn((
        button(hire.name.clone(), Arrange::Hire(hire), look, node),
        KitCard::of_profile(level, profile, team(Some(side))),
        children![
            picture(likeness_of(profile, team(Some(side))), 36, Color::WHITE),
            (spread(0), words),
            line(hire.price.to_string(), Face::Strong, 16.0, look.key_colour())
        ],
    ))
    .insert_if(UsualCard, || look == Look::Outlined);
}
