//! The strip above the board: each side's objectives as they stand, and the clocks as dials.

use bevy::prelude::*;

use crate::{
    art::{Piece, likeness::dial},
    game::{lessons::Lessons, playback::Shown, texture_cache::picture},
    rules::{Battle, ClockId, Goal, Objective, ObjectiveScore, ObjectiveStatus, Side},
    text::{self, Named, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(resource_exists_and_changed::<Shown>),
    );
}

/// The letters that always fit beside the clocks, with room for a figure after them.
const ON_ONE_LINE: usize = 22;

#[derive(Component)]
struct Strip;

/// What the top bar says of the battle's end, where it has no room to.
#[derive(Component)]
struct Terms;

/// A plain fight has no strip, and a lesson has one of its own. With little room, the briefing serves.
pub(super) fn frame(gutter: i32) -> impl Bundle {
    let node = Node {
        display: Display::None,
        max_height: px(96),
        overflow: Overflow::scroll_y(),
        padding: UiRect::new(px(gutter), px(0), px(5), px(1)),
        align_items: AlignItems::Start,
        ..row(18)
    };
    let terms = Node { padding: UiRect::new(px(gutter), px(0), px(4), px(0)), ..row(10) };
    let ink = BackgroundColor(palette::INK);
    (
        column(0),
        IF_WIDE,
        children![(Terms, terms, ink, UNLESS_ROOMY), (Strip, node, ink, ScrollArea)],
    )
}

fn draw(
    strip: Single<(Entity, &mut Node), With<Strip>>,
    terms: Single<Entity, With<Terms>>,
    shown: Res<Shown>,
    lessons: Res<Lessons>,
    mut commands: Commands,
) {
    let ((strip, mut node), level) = (strip.into_inner(), shown.level());
    let (heading, words) = super::status_bar::terms(level);
    commands.entity(*terms).update_children(|terms| {
        terms.spawn(caption(&heading, palette::BRASS));
        terms.spawn(line(words, Face::Strong, 13.0, palette::PAPER));
    });
    if !level.is_a_scenario() || lessons.place_of(level).is_some() {
        return;
    }
    node.display = Display::Flex;
    commands.entity(strip).update_children(|strip| {
        aims(strip, &shown, Side::First);
        strip
            .spawn(Node {
                max_width: percent(45),
                flex_shrink: 1.0,
                justify_content: JustifyContent::Center,
                ..wrapping_row(14)
            })
            .with_children(|clocks| {
                level.clocks().for_each(|(clock, _)| clock_entry(clocks, &shown, clock, 34));
            });
        aims(strip, &shown, Side::Second);
    });
}

fn aims(strip: &mut ChildSpawnerCommands, battle: &Battle, side: Side) {
    let (level, sheet) = (battle.level(), battle.level().side(side));
    let (align_items, justify_content) = match side {
        Side::First => (AlignItems::Start, JustifyContent::Start),
        Side::Second => (AlignItems::End, JustifyContent::End),
    };
    let terms = [
        Some(side.name_in(level)),
        sheet.needs_all.then(|| say!("strip-all")),
        (level.time_winner == Some(side)).then(|| say!("strip-time", round = level.last_round.0)),
        sheet.morale.map(|limit| {
            say!("strip-morale", fallen = battle.losses(side).min(limit), limit = limit)
        }),
    ];
    strip
        .spawn(Node { align_items, min_width: px(220), overflow: Overflow::clip(), ..spread(1) })
        .with_children(|list| {
            let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            list.spawn(wrapping_caption(&terms, palette::side_light(side)));
            let wording = |(objective, _)| text::objective(level, side, objective);
            // Text that wraps cannot be measured inside a row that wraps too.
            let layout = match battle
                .objectives(side)
                .map(wording)
                .any(|words| words.chars().count() > ON_ONE_LINE)
            {
                true => Node { align_items, ..column(0) },
                false => Node { justify_content, row_gap: px(0), ..wrapping_row(14) },
            };
            list.spawn(Node { width: percent(100), ..layout }).with_children(|goals| {
                for (objective, standing) in battle.objectives(side) {
                    objective_entry(
                        goals,
                        text::objective(level, side, objective),
                        objective,
                        standing,
                        13.0,
                    );
                }
            });
        });
}

/// An objective's mark, its words, and how far it has got.
pub(in crate::game) fn objective_entry(
    parent: &mut ChildSpawnerCommands,
    words: String,
    objective: &Objective,
    standing: ObjectiveScore,
    size: f32,
) {
    let (icon, colour) = match standing.status {
        ObjectiveStatus::Open if matches!(objective.goal, Goal::Protect(_)) => {
            ("target-unit", palette::PAPER)
        }
        ObjectiveStatus::Open | ObjectiveStatus::Inactive => ("goal-open", palette::PAPER),
        ObjectiveStatus::Met => ("goal-met", palette::BRASS),
        ObjectiveStatus::Failed => ("goal-failed", palette::FADED),
    };
    let width = if words.chars().count() > ON_ONE_LINE { percent(100) } else { Val::Auto };
    parent.spawn(Node { width, ..row(5) }).with_children(|entry| {
        entry.spawn(picture(Piece::Icon(icon), size as u16 + 2, Color::WHITE));
        let holder = if width == Val::Auto { row(0) } else { spread(0) };
        let headway =
            text::headway(standing).map(|headway| format!("  {headway}")).unwrap_or_default();
        let (_, font, _) = text("", Face::Strong, size, colour);
        let figure = (TextSpan(headway), font, TextColor(palette::BRASS));
        entry.spawn((
            holder,
            children![(text(words, Face::Strong, size, colour), children![figure])],
        ));
    });
}

/// A clock's dial, name and reading.
pub(in crate::game) fn clock_entry(
    parent: &mut ChildSpawnerCommands,
    battle: &Battle,
    clock: ClockId,
    size: u16,
) {
    let (sheet, now) = (battle.level().clock(clock), battle.dial(clock));
    let tint = if sheet.task.is_some() || now.running { Color::WHITE } else { palette::MUTED };
    let reading = say!("objective-headway", done = now.marked, needed = sheet.segments);
    parent.spawn((
        row(6),
        children![
            picture(dial(battle, clock), size, tint),
            (
                column(0),
                children![
                    line(sheet.name.clone(), Face::Strong, 13.0, palette::PAPER),
                    line(reading, Face::Plain, 12.0, palette::MUTED)
                ]
            ),
        ],
    ));
}
