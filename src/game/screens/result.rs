//! The result of a battle: who won, who fell to whom, and how the dice ran.

use bevy::prelude::*;

use super::{Editing, Go, Overlay, Screen, dialog};
use crate::{
    art::likeness::portrait,
    campaign::{CampOrder, CampaignState},
    ecs::CurrentRecord,
    game::{
        BattleSetup, Start,
        campaign::{CurrentCampaign, GiveCampOrder},
        lessons::Lessons,
        orders::{Revise, undo_target},
        playback::{Shown, has_caught_up},
        replay::Watching,
        texture_cache::picture,
    },
    record::{BattleReport, Record, RollTotals, Save},
    rules::{Band, Battle, Presence, Side, UnitId, Verdict},
    text::{self, Named, Status, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Overlay::None)
        .and_then(has_caught_up)
        .and_then(is_over)
        .and_then(not(resource_exists::<Watching>));
    app.add_systems(Update, announce.run_if(is_due).in_set(FrameSystems::Preview))
        .add_systems(OnEnter(Overlay::Result), spawn);
}

fn is_over(shown: Option<Res<Shown>>) -> bool {
    shown.is_some_and(|shown| shown.verdict().is_some())
}

fn announce(mut go: MessageWriter<Go>) {
    go.write(Go::Over(Overlay::Result));
}

fn spawn(
    record: Res<CurrentRecord>,
    setup: Res<BattleSetup>,
    (lessons, current_campaign): (Res<Lessons>, Option<Res<CurrentCampaign>>),
    (watching, editing): (Option<Res<Watching>>, Option<Res<Editing>>),
    mut commands: Commands,
) {
    let (battle, level, report) = (record.battle(), record.level(), record.report());
    let Some(verdict) = battle.verdict() else { return };
    dialog(&mut commands, Overlay::Result, 980, |panel| {
        banner(panel, &battle, verdict);
        let columns = || Node { align_items: AlignItems::Start, ..row(28) };
        let rolls = Node {
            max_height: px(350),
            flex_shrink: 1.0,
            min_height: px(0),
            overflow: Overflow::scroll_y(),
            ..columns()
        };
        panel.spawn((rolls, ScrollArea)).with_children(|rolls| {
            for side in Side::BOTH {
                rolls
                    .spawn(spread(6))
                    .with_children(|list| roll_call(list, &battle, &report, side));
            }
        });
        panel.spawn(rule(palette::EDGE));
        panel.spawn(columns()).with_children(|dice| {
            for luck in &report.luck {
                dice.spawn(spread(4)).with_children(|list| dice_tale(list, &battle, luck));
            }
        });
        panel.spawn(rule(palette::EDGE));
        panel.spawn(wrapping_row(8)).with_children(|row| {
            if let Some(current) =
                current_campaign.filter(|it| it.campaign_state.is_fighting(&record))
            {
                return match watching {
                    Some(_) => after_a_campaigns_replay(row, &current),
                    None => in_a_campaign(row, &current.campaign_state, &record),
                };
            }
            match lessons.place_of(level).filter(|_| watching.is_none()) {
                _ if editing.is_some() && watching.is_none() => after_a_playtest(row, &setup),
                Some(place) => {
                    after_a_lesson(row, &lessons, place, verdict.winner == Some(Side::First))
                }
                None => buttons(row, &record, &setup, watching.is_some()),
            }
        });
    });
}

/// The verdict on the winner's colour, with the faces of some who are still standing.
fn banner(panel: &mut ChildSpawnerCommands, battle: &Battle, verdict: Verdict) {
    let (level, fill) =
        (battle.level(), verdict.winner.map_or(palette::BUTTON, palette::side_dark));
    let node = Node {
        padding: UiRect::axes(px(20), px(10)),
        border_radius: BorderRadius::all(px(8)),
        ..row(8)
    };
    let when = say!("result-when", level = level.name, round = battle.round().0);
    let words = children![
        wrapping_caption(&when, palette::BRASS),
        text(text::winner(level, verdict), Face::Serif, 40.0, palette::PAPER),
        text(text::why_ended(battle, verdict), Face::Plain, 15.0, palette::PAPER),
    ];
    panel.spawn((node, BackgroundColor(fill), children![(spread(0), words)])).with_children(
        |row| {
            for unit in verdict.winner.into_iter().flat_map(|side| battle.able_of(side)).take(3) {
                row.spawn((picture(portrait(level, unit), 72, Color::WHITE), IF_WIDE))
                    .insert(Outline::new(px(2), px(0), palette::BRASS))
                    .entry::<Node>()
                    .and_modify(|mut node| node.border_radius = BorderRadius::MAX);
            }
        },
    );
}

fn after_a_campaigns_replay(row: &mut ChildSpawnerCommands, campaign: &CurrentCampaign) {
    let back = Go::Over(Overlay::None);
    labelled_button(row, say!("result-back"), 14.0, Look::Plain, back, Some(Control::Back));
    row.spawn(spacer());
    let label = say!("replay-to-campaign");
    labelled_button(row, label, 14.0, Look::Chosen, campaign.way(), Some(Control::Confirm));
}

fn in_a_campaign(row: &mut ChildSpawnerCommands, campaign_state: &CampaignState, record: &Record) {
    let mut campaign_state = campaign_state.clone();
    campaign_state.follow(record);
    let title = Go::To(Screen::Title);
    labelled_button(row, say!("result-title"), 14.0, Look::Plain, title, Some(Control::Back));
    labelled_button(row, say!("review-button"), 14.0, Look::Plain, Go::Over(Overlay::Review), None);
    row.spawn(spacer());
    let (mut look, mut key) = (Look::Chosen, Some(Control::Confirm));
    let ways = [
        (CampOrder::Retry, campaign_state.way_back()),
        (CampOrder::Onward, campaign_state.way_on()),
    ];
    for (order, label) in ways.into_iter().filter(|&(order, _)| campaign_state.check(order).is_ok())
    {
        labelled_button(row, label, 14.0, look, GiveCampOrder(order), key.take());
        look = Look::Plain;
    }
}

fn after_a_playtest(row: &mut ChildSpawnerCommands, setup: &BattleSetup) {
    let again =
        Go::Begin(Start::Fresh(BattleSetup { seed: crate::random::fresh_seed(), ..setup.clone() }));
    labelled_button(row, say!("result-rematch"), 14.0, Look::Plain, again, None);
    row.spawn(spacer());
    let back = Go::To(Screen::Editor);
    labelled_button(row, say!("playtest-leave"), 14.0, Look::Chosen, back, Some(Control::Confirm));
}

/// The way on is the next lesson if this one was won, and else the same again.
fn after_a_lesson(row: &mut ChildSpawnerCommands, lessons: &Lessons, place: usize, is_won: bool) {
    let list = Go::To(Screen::Lessons);
    labelled_button(row, say!("lesson-list"), 14.0, Look::Plain, list, Some(Control::Back));
    row.spawn(spacer());
    let again = (say!("lesson-again"), Go::Begin(lessons.0[place].start()), !is_won);
    let onward = match lessons.0.get(place + 1) {
        Some(next) => (say!("lesson-next"), Go::Begin(next.start()), is_won),
        None => (say!("choice-heading"), Go::To(Screen::Choice), is_won),
    };
    for (label, go, is_next) in [again, onward] {
        labelled_button(
            row,
            label,
            14.0,
            Look::chosen_if(is_next),
            go,
            is_next.then_some(Control::Confirm),
        );
    }
}

fn buttons(
    row: &mut ChildSpawnerCommands,
    record: &Record,
    setup: &BattleSetup,
    is_a_replay: bool,
) {
    let plain = |row: &mut ChildSpawnerCommands, label, go: Go, key| {
        _ = labelled_button(row, label, 14.0, Look::Plain, go, key)
    };
    plain(
        row,
        say!("result-title"),
        Go::To(Screen::Title),
        (!is_a_replay).then_some(Control::Back),
    );
    if is_a_replay {
        plain(row, say!("result-back"), Go::Over(Overlay::None), Some(Control::Back));
    } else {
        let save = Save { record: record.clone(), players: setup.bots, notice: None };
        plain(row, say!("result-watch"), Go::Begin(Start::Watch(Box::new(save))), None);
    }
    plain(row, say!("review-button"), Go::Over(Overlay::Review), None);
    if !is_a_replay && undo_target(record, setup).is_ok() {
        labelled_button(row, say!("bar-undo"), 14.0, Look::Plain, Revise::Undo, None)
            .insert(Name::new("result/Undo"));
    }
    row.spawn(spacer());
    let [first, second] = setup.bots;
    let rematch = |bots| {
        Go::Begin(Start::Fresh(BattleSetup {
            bots,
            seed: crate::random::fresh_seed(),
            ..setup.clone()
        }))
    };
    plain(row, say!("result-rematch"), rematch([first, second]), None);
    if first != second {
        plain(row, say!("result-change-sides"), rematch([second, first]), None);
    }
    labelled_button(
        row,
        say!("result-again"),
        14.0,
        Look::Chosen,
        Go::To(Screen::Choice),
        Some(Control::Confirm),
    );
}

fn roll_call(list: &mut ChildSpawnerCommands, battle: &Battle, report: &BattleReport, side: Side) {
    let level = battle.level();
    list.spawn(caption(&side.name_in(level), palette::side_light(side)));
    let took_part =
        battle.units_of(side).filter(|&unit| battle.unit(unit).presence != Presence::Awaited);
    took_part.for_each(|unit| fate(list, battle, report, unit));
    if side == Side::Second && battle.neutrals().next().is_some() {
        list.spawn(caption(&say!("status-neutral"), palette::MUTED));
        battle.neutrals().for_each(|unit| fate(list, battle, report, unit));
    }
}

fn fate(list: &mut ChildSpawnerCommands, battle: &Battle, report: &BattleReport, unit: UnitId) {
    let (level, combatant) = (battle.level(), battle.unit(unit));
    let (tint, ink) = if combatant.has_fallen() {
        (palette::FADED, palette::MUTED)
    } else {
        (Color::WHITE, palette::PAPER)
    };
    let fall = report.falls.iter().find(|fall| fall.unit == unit).map(|fall| fall.in_words(level));
    let left = (combatant.presence == Presence::Left)
        .then(|| Status::Absent(Presence::Left).name_in(level));
    let facts: Vec<_> =
        [combatant.condition.name_in(level)].into_iter().chain(fall).chain(left).collect();
    list.spawn((
        row(10),
        children![
            picture(portrait(level, unit), 38, tint),
            (
                spread(0),
                children![
                    text(unit.name_in(level), Face::Serif, 18.0, ink),
                    text(facts.join(" · "), Face::Plain, 12.0, palette::MUTED)
                ]
            ),
        ],
    ));
}

/// For each band, a bar of how many rolls fell in it, and a notch where the odds would have put that.
fn dice_tale(list: &mut ChildSpawnerCommands, battle: &Battle, luck: &RollTotals) {
    list.spawn(text(luck.in_words(), Face::Strong, 13.0, palette::PAPER));
    let share = |count: f32| percent(100.0 * count / luck.rolls() as f32);
    for band in Band::ALL.into_iter().filter(|_| luck.rolls() > 0) {
        let (rolled, expected) = (luck.rolled[band as usize], luck.expected(band));
        let words = say!(
            "report-band",
            band = band.name_in(battle.level()),
            rolled = rolled,
            expected = format!("{expected:.1}")
        );
        let notch = Node {
            position_type: PositionType::Absolute,
            left: share(expected),
            width: px(2),
            height: px(14),
            ..default()
        };
        let fill = palette::band(band).0.lighter(0.08);
        list.spawn((
            row(10),
            children![
                (
                    Node { width: px(170), height: px(14), ..row(0) },
                    BackgroundColor(palette::INK),
                    children![
                        (
                            Node { width: share(rolled as f32), height: px(8), ..default() },
                            BackgroundColor(fill)
                        ),
                        (notch, BackgroundColor(palette::PAPER)),
                    ]
                ),
                line(words, Face::Plain, 12.0, palette::MUTED),
            ],
        ));
    }
}
