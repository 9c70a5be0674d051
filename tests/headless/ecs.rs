//! The systems that enforce the rules, and what a Bevy program sees of them.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::{prelude::*, system::RunSystemOnce};
use proptest::prelude::*;
use ramrod::{
    ai::{Bot, Grade},
    ecs::{
        Answered, BattlePlugin, BeginBattle, ChangeCombatant, CombatantEvent, CurrentBattle,
        GiveOrder, Happened,
    },
    level,
    notation::read_order,
    rules::{self, Battle, Condition, Dice, Facing, Level, Order, Refusal, UnitId},
};

use crate::{
    scenarios::in_checkout,
    sketch::{BATTLES, Symmetry, seeded, sketches, step},
};

fn begin(level: &Arc<Level>, seed: u64) -> App {
    let mut app = App::new();
    app.add_plugins(BattlePlugin);
    app.world_mut().trigger(BeginBattle::new(Arc::clone(level), Dice::seeded(seed)));
    app.update();
    app
}

fn drain<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

/// Fights `battle` to its end, both through the systems and through [`Battle::step`].
fn assert_both_agree(mut battle: Battle, mut dice: Dice, mut bot: Bot, seed: u64) {
    let (mut app, mut last) = (begin(battle.level(), seed), Order::End);
    drain::<Happened>(&mut app);
    while let Some(next) = bot.decide(&battle) {
        // The order before is given again, since it is nearly always refused.
        for order in [last, next] {
            let (answer, events) = step(&mut battle, &order, &mut dice);
            app.world_mut().write_message(GiveOrder(order));
            app.update();
            let answers = Vec::from_iter(drain::<Answered>(&mut app).iter().map(|it| it.0));
            let happened = Vec::from_iter(drain::<Happened>(&mut app).iter().map(|it| it.event));
            assert_eq!((answers, happened), (vec![answer], events));
            let gather = |current: CurrentBattle| current.gather();
            assert_eq!(app.world_mut().run_system_once(gather).unwrap().as_ref(), Some(&battle));
        }
        last = next;
    }
}

proptest! {
    #![proptest_config(seeded(BATTLES))]

    #[test]
    fn the_ecs_and_the_bare_step_function_agree_after_every_order(sketch in sketches()) {
        let (battle, dice) = sketch.begin(Symmetry::default());
        assert_both_agree(battle, dice, Bot::new(Grade::Random, sketch.seed), sketch.seed);
    }
}

/// Unlike the random ones, these have clocks, reinforcements and triggers in sequence.
#[test]
fn they_agree_on_every_built_in_level() {
    let files = in_checkout("levels").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.is_file()).collect();
    assert!(files.len() >= 18);
    for (seed, file) in (0..).zip(files) {
        let mut battle = Battle::new(level::load(file).unwrap().into());
        let mut dice = Dice::seeded(seed);
        battle.roll_initiative(&mut dice, &mut Vec::new());
        assert_both_agree(battle, dice, Bot::new(Grade::Recruit, seed), seed);
    }
}

fn duel() -> (App, Arc<Level>) {
    let level = level::load(in_checkout("tests/failing/duel.ron")).unwrap().into();
    (begin(&level, 1), level)
}

fn give(app: &mut App, level: &Level, lines: &[&str]) {
    let orders = lines.iter().map(|line| GiveOrder(read_order(level, line).unwrap()));
    app.world_mut().write_message_batch(orders);
    app.update();
}

fn entity_of(app: &mut App, id: &str) -> Entity {
    let mut names = app.world_mut().query::<(Entity, &Name)>();
    names.iter(app.world()).find(|(_, name)| name.as_str() == id).unwrap().0
}

#[test]
fn the_components_are_the_truth() {
    let (mut app, level) = duel();
    let ana = entity_of(&mut app, "ana");
    app.world_mut().entity_mut(ana).insert(Condition::Wounded);
    give(&mut app, &level, &["activate ana", "sprint B1"]);
    let ana = *app.world().get::<UnitId>(ana).unwrap();
    assert_eq!(drain::<Answered>(&mut app).pop().unwrap().0, Err(Refusal::TooHurtToSprint(ana)));
}

#[test]
fn an_observer_on_a_combatant_hears_of_that_one_alone() {
    #[derive(Component, Default)]
    struct Heard(Vec<rules::Event>);

    let (mut app, level) = duel();
    let [ana, rex] = ["ana", "rex"].map(|id| entity_of(&mut app, id));
    for entity in [ana, rex] {
        let note = |on: On<CombatantEvent>, mut heard: Query<&mut Heard>| {
            heard.get_mut(on.entity).unwrap().0.push(on.event);
        };
        app.world_mut().entity_mut(entity).insert(Heard::default()).observe(note);
    }
    give(&mut app, &level, &["activate ana"]);
    let heard = |entity| &app.world().get::<Heard>(entity).unwrap().0[..];
    assert!(matches!(heard(ana), [rules::Event::Activated { .. }]), "{:?}", heard(ana));
    assert_eq!(heard(rex), []);
}

#[test]
#[should_panic(expected = "the combatant `rex` has been despawned")]
fn a_despawned_combatant_is_an_error() {
    let (mut app, level) = duel();
    let rex = entity_of(&mut app, "rex");
    app.world_mut().despawn(rex);
    give(&mut app, &level, &["activate ana"]);
}

#[test]
fn a_component_can_be_read_by_its_name() {
    let (mut app, _) = duel();
    let ana = entity_of(&mut app, "ana");
    let (ana, types) = (app.world().entity(ana), app.world().resource::<AppTypeRegistry>().read());
    let facing = types.get_with_short_type_path("Facing").unwrap().data::<ReflectComponent>();
    assert_eq!(facing.unwrap().reflect(ana).unwrap().downcast_ref(), ana.get::<Facing>());
    for name in ["Condition", "ReactionAvailable", "Arms", "Cover", "Space", "UnitId"] {
        let component = types.get_with_short_type_path(name).unwrap().data::<ReflectComponent>();
        assert!(component.unwrap().contains(ana), "{name}");
    }
}

#[test]
fn a_change_from_outside_waits_for_the_end_of_the_activation() {
    let (mut app, level) = duel();
    let rex = entity_of(&mut app, "rex");
    let id = *app.world().get::<UnitId>(rex).unwrap();
    give(&mut app, &level, &["activate ana"]);
    app.world_mut().write_message(ChangeCombatant::new(id, |it| it.condition = Condition::Wounded));
    app.update();
    assert_eq!(app.world().get(rex), Some(&Condition::Unhurt));
    give(&mut app, &level, &["end"]);
    assert_eq!(app.world().get(rex), Some(&Condition::Wounded));
}
