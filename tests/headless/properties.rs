//! What must hold in every battle, tried on random ones.

use bevy_app::App;
use bevy_ecs::{message::Messages, system::RunSystemOnce};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use ramrod::{
    ai::{Bot, Grade},
    ecs::{Answered, BattlePlugin, BeginBattle, CurrentBattle, GiveOrder, Happened},
    notation::{read_order, write_order},
    rules::*,
    text,
};

use crate::sketch::{Symmetry, seeded, sketches};

const BATTLES: u32 = 800;

fn step(
    battle: &mut Battle,
    order: &Order,
    dice: &mut Dice,
) -> (Result<Order, Refusal>, Vec<Event>) {
    let mut events = Vec::new();
    (battle.step(order, dice, &mut events), events)
}

proptest! {
    #![proptest_config(seeded(BATTLES))]

    #[test]
    fn the_ecs_and_the_bare_step_function_agree_after_every_order(sketch in sketches()) {
        let (mut battle, mut dice) = sketch.begin(Symmetry::default());
        let mut app = App::new();
        app.add_plugins(BattlePlugin);
        app.world_mut().trigger(BeginBattle::new(battle.level().clone(), Dice::seeded(sketch.seed)));
        app.update();
        app.world_mut().resource_mut::<Messages<Happened>>().clear();

        let (mut bot, mut last) = (Bot::new(Grade::Random, sketch.seed), Order::End);
        while let Some(next) = bot.decide(&battle) {
            // The order before is given again, since it is nearly always refused.
            for order in [last, next] {
                let (answer, events) = step(&mut battle, &order, &mut dice);
                app.world_mut().write_message(GiveOrder(order));
                app.update();
                let world = app.world_mut();
                let answers: Vec<_> = world.resource_mut::<Messages<Answered>>().drain().map(|answered| answered.0).collect();
                let happened: Vec<_> = world.resource_mut::<Messages<Happened>>().drain().map(|happened| happened.event).collect();
                prop_assert_eq!((answers, happened), (vec![answer], events));
                let gathered = world.run_system_once(|current: CurrentBattle| current.gather()).unwrap();
                prop_assert_eq!(gathered.as_ref(), Some(&battle));
            }
            last = next;
        }
    }

    #[test]
    fn every_listed_order_is_accepted_and_reads_back_from_its_notation(sketch in sketches()) {
        sketch.play(Grade::Random, |battle, _| {
            for order in battle.legal() {
                let written = write_order(battle.level(), &order);
                assert_eq!(read_order(battle.level(), &written), Ok(order));
                assert!(step(&mut battle.clone(), &order, &mut Dice::seeded(0)).0.is_ok(), "{written}");
            }
        });
    }

    #[test]
    fn an_order_is_either_listed_or_refused_with_nothing_changed(sketch in sketches()) {
        // Orders that were legal earlier are the likeliest to slip through.
        let mut stale = Vec::new();
        sketch.play(Grade::Random, |battle, given| {
            let legal = battle.legal();
            for order in &stale {
                let (mut copy, mut dice) = (battle.clone(), Dice::seeded(0));
                match step(&mut copy, order, &mut dice) {
                    (Ok(Order::Travel(gait, path, _)), _) => {
                        let returns = path.last() == battle.decision().and_then(Decision::unit).map(|unit| &battle.unit(unit).space);
                        assert!(returns || legal.iter().any(|listed| matches!(listed, Order::Travel(same, way, _) if *same == gait && way.last() == path.last())));
                    }
                    // A trigger may be set farther off than the list goes.
                    (Ok(Order::Ready(_)), _) => assert!(legal.iter().any(|listed| listed.kind() == OrderKind::Ready)),
                    (Ok(carried_out), _) => assert!(legal.contains(&carried_out), "{carried_out:?}"),
                    (Err(why), events) => {
                        assert_eq!((&copy, dice, events), (battle, Dice::seeded(0), Vec::new()));
                        assert!(text::refusal(battle.level(), why).ends_with('.'), "{why:?}");
                    }
                }
            }
            stale.push(*given);
        });
    }

    #[test]
    fn the_stakes_equal_all_36_rolls(sketch in sketches()) {
        sketch.play(Grade::Random, |battle, order| {
            let Some(forecast) = battle.forecast(order).unwrap() else { return };
            for outcome in &forecast.outcomes {
                let rolls = (0..36).map(|roll| [roll / 6 + 1, roll % 6 + 1].map(|pips| Die::new(pips).unwrap()));
                let played = rolls.map(|dice| play_roll(battle, order, dice, outcome.answer));
                let in_band: Vec<_> = played.filter(|(roll, _)| roll.band() == outcome.band).collect();
                assert_eq!(in_band.len(), usize::from(outcome.ways));
                for (roll, events) in in_band {
                    assert_eq!(roll.stakes, forecast.stakes);
                    assert_eq!(events[..outcome.events.len()], outcome.events);
                    let more = events.get(outcome.events.len()).filter(|_| matches!(order, Order::Attempt(_)));
                    assert!(more.is_none_or(|next| matches!(next, Event::Staked(_) | Event::ActivationEnded { .. } | Event::Ended(_) | Event::Story(_) | Event::ObjectiveMet { .. } | Event::MoraleBroke(_))), "{more:?}");
                }
            }
        });
    }

    #[test]
    fn a_board_mirrored_or_turned_plays_the_same(sketch in sketches(), mirrored: bool, quarter_turns in 0..4_i8) {
        let symmetry = Symmetry { mirrored, quarter_turns };
        let (mut twin, mut dice) = sketch.begin(symmetry);
        // Rule 8.4 drops a weapon clockwise, which a mirror reverses. A reinforcement that finds its
        // space taken goes by reading order.
        let mut parted = false;
        sketch.play(Grade::Random, |battle, order| {
            if parted {
                return;
            }
            for unit in battle.level().units() {
                let mut expected = *battle.unit(unit);
                expected.space = symmetry.space(expected.space);
                expected.facing.0 = symmetry.direction(expected.facing.0);
                if let Some(Load::Mount(space)) = &mut expected.burden.0 {
                    *space = symmetry.space(*space);
                }
                assert_eq!(twin.unit(unit), &expected);
            }
            assert_eq!((twin.decision(), twin.legal().len()), (battle.decision(), battle.legal().len()));
            let (answer, events) = step(&mut twin, &laid_down(order, symmetry), &mut dice);
            assert!(answer.is_ok(), "{answer:?}");
            parted = events.iter().any(|event| match *event {
                Event::Disarmed { .. } => mirrored,
                Event::Reinforced { unit, space } => space != symmetry.space(battle.unit(unit).space),
                _ => false,
            });
        });
    }

    #[test]
    fn every_battle_ends_and_no_two_ever_share_a_space(sketch in sketches(), veteran: bool) {
        let mut orders = 0;
        let ended = sketch.play(if veteran { Grade::Veteran } else { Grade::Random }, |battle, _| {
            orders += 1;
            assert!(orders < 5000, "the battle goes on for ever");
            let able = battle.level().units().map(|unit| battle.unit(unit)).filter(|unit| unit.is_able());
            let mut spaces: Vec<_> = able.map(|unit| unit.space).collect();
            spaces.sort();
            assert!(spaces.windows(2).all(|pair| pair[0] != pair[1]));
        });
        prop_assert!(ended.verdict().is_some() && ended.round() <= Round(6));
    }
}

/// Gives `order`, declines what interrupts it, and returns its roll of `dice` with what follows.
fn play_roll(
    battle: &Battle,
    order: &Order,
    pair: [Die; 2],
    answer: Option<Order>,
) -> (Roll, Vec<Event>) {
    let (mut battle, mut dice) = (battle.clone(), Dice::seeded(0));
    dice.script(pair);
    let mut order = *order;
    loop {
        let mut events = step(&mut battle, &order, &mut dice).1.into_iter();
        if let Some(Event::Rolled(roll)) = events.find(|event| matches!(event, Event::Rolled(_))) {
            let answered = answer.map(|answer| step(&mut battle, &answer, &mut dice).1);
            return (roll, events.chain(answered.into_iter().flatten()).collect());
        }
        assert!(
            matches!(battle.decision(), Some(Decision::React(..))),
            "the forecast roll never came"
        );
        order = Order::Decline;
    }
}

fn laid_down(order: &Order, symmetry: Symmetry) -> Order {
    match *order {
        Order::Travel(gait, path, face) => {
            let path = Path::through(path.iter().map(|&space| symmetry.space(space))).unwrap();
            Order::Travel(gait, path, face.map(|face| symmetry.direction(face)))
        }
        Order::Take(space, weapon) => Order::Take(symmetry.space(space), weapon),
        Order::Attempt(Attempt::Scatter(way, weapon)) => {
            Order::Attempt(Attempt::Scatter(symmetry.direction(way), weapon))
        }
        Order::Swap(ally, face) => Order::Swap(ally, face.map(|face| symmetry.direction(face))),
        Order::Open(door) => Order::Open(symmetry.space(door)),
        Order::Shut(door) => Order::Shut(symmetry.space(door)),
        Order::TakeUp(Load::Mount(space)) => Order::TakeUp(Load::Mount(symmetry.space(space))),
        Order::Attempt(Attempt::Shoot(keg, gun)) => {
            Order::Attempt(Attempt::Shoot(symmetry.space(keg), gun))
        }
        Order::Attempt(Attempt::Use(working, centre)) => {
            Order::Attempt(Attempt::Use(working, symmetry.space(centre)))
        }
        other => other,
    }
}

/// The properties above prove little unless the sketches reach every corner of the rules.
#[test]
fn the_random_battles_use_every_kind_of_order_and_reaction() {
    let mut runner = TestRunner::new(seeded(1));
    let mut kinds = OrderKind::ALL.to_vec();
    let mut reactions = vec![Reaction::Guard, Reaction::Turn, Reaction::Strike, Reaction::Readied];
    for _ in 0..BATTLES {
        sketches().new_tree(&mut runner).unwrap().current().play(Grade::Random, |battle, order| {
            kinds.retain(|&kind| kind != order.kind());
            reactions.retain(|&reaction| !matches!((battle.decision(), order), (Some(Decision::React(_, taken)), Order::React(_)) if taken == reaction));
        });
    }
    // No bot ever concedes.
    assert_eq!((kinds, reactions), (vec![OrderKind::Concede], vec![]));
}

#[test]
fn the_components_are_the_truth() {
    let mut app = App::new();
    let level = ramrod::level::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/failing/duel.ron"))
        .unwrap();
    let orders =
        ["activate ana", "sprint B1"].map(|line| GiveOrder(read_order(&level, line).unwrap()));
    let ana = level.units().next().unwrap();
    app.add_plugins(BattlePlugin)
        .world_mut()
        .trigger(BeginBattle::new(level.into(), Dice::seeded(1)));
    app.update();

    let world = app.world_mut();
    world
        .query::<&mut Condition>()
        .iter_mut(world)
        .for_each(|mut condition| *condition = Condition::Wounded);
    world.write_message_batch(orders);
    app.update();
    let answer = app.world_mut().resource_mut::<Messages<Answered>>().drain().last().unwrap();
    assert_eq!(answer.0, Err(Refusal::TooHurtToSprint(ana)));
}
