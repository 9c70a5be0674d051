//! What must hold in every battle, tried on random ones.

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use ramrod::{
    ai::Grade,
    notation::{read_order, write_order},
    rules::*,
    text,
};

use crate::sketch::{BATTLES, Symmetry, seeded, sketches, step};

proptest! {
    #![proptest_config(seeded(BATTLES))]

    #[test]
    fn every_listed_order_is_accepted_and_reads_back_from_its_notation(sketch in sketches()) {
        sketch.play(Grade::Random, |battle, _| {
            for order in battle.legal() {
                let written = write_order(battle.level(), &order);
                assert_eq!(read_order(battle.level(), &written), Ok(order));
                assert!(matches!(order, Order::Travel(..)) || battle.forecast(&order).is_ok(), "{written}");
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
                    (Ok(Order::Ready(_) | Order::Ploy(Ploy { object: Object::Ready(_), .. })), _) => {
                        assert!(legal.iter().any(|listed| listed.kind() == order.kind()));
                    }
                    // A choice for Great Effect is listed only where it would count.
                    (Ok(Order::Attempt(Attempt::Manoeuvre(kind, target, ManoeuvreChoice { item, great: Some(_) }))), _) => {
                        let plain = Attempt::Manoeuvre(kind, target, ManoeuvreChoice { item, great: None });
                        assert!(legal.contains(order) || legal.contains(&Order::Attempt(plain)), "{order:?}");
                    }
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
    fn a_board_mirrored_or_turned_plays_the_same(sketch in sketches(), mirrored: bool, quarter_turns in 0..4_i8) {
        let symmetry = Symmetry { mirrored, quarter_turns };
        let (mut twin, mut dice) = sketch.begin(symmetry);
        let mut own_dice = dice.clone();
        let (mut parted, mut may_part) = (false, false);
        sketch.play(Grade::Random, |battle, order| {
            let expected = battle.level().units().map(|unit| image_of(*battle.unit(unit), symmetry));
            let (expected, found) = (Vec::from_iter(expected), Vec::from_iter(twin.level().units().map(|it| *twin.unit(it))));
            parted |= may_part && (found != expected || twin.decision() != battle.decision());
            if parted {
                return;
            }
            assert_eq!(found, expected);
            assert_eq!((twin.decision(), twin.legal().len()), (battle.decision(), battle.legal().len()));
            let (answer, events) = step(&mut twin, &laid_down(order, symmetry), &mut dice);
            assert!(answer.is_ok(), "{answer:?}");

            // Rule 8.4 drops a weapon clockwise, which a mirror reverses. A reinforcement that finds its
            // space taken goes by reading order.
            parted = events.iter().any(|event| match *event {
                Event::Disarmed { .. } => mirrored,
                Event::Healed { unit, .. } => twin.unit(unit).space != symmetry.space(battle.unit(unit).space),
                Event::Reinforced { unit, space } => space != symmetry.space(battle.unit(unit).space),
                _ => false,
            });
            // A mirror also reverses a tie between left and right, and the path of a retainer or a
            // Spur is filled in by reading order. Turning the board changes no one's destination.
            let own_events = step(&mut battle.clone(), order, &mut own_dice).1;
            let goal = |events: &[Event]| events.iter().find_map(|event| match *event {
                Event::SetOff { to, .. } => Some(to),
                _ => None,
            });
            assert!(mirrored || may_part || goal(&events) == goal(&own_events).map(|it| symmetry.space(it)));
            may_part = match *order {
                Order::Activate(_) => false,
                Order::Ploy(Ploy { kind, .. }) if BEAR_RIGHT.contains(&kind) => may_part || mirrored,
                Order::Travel(..) => may_part,
                _ => may_part || goal(&events).is_some(),
            };
        });
    }

    #[test]
    fn every_battle_ends_and_no_two_ever_share_a_space(sketch in sketches(), grade in 0..3_usize) {
        let mut orders = 0;
        let ended = sketch.play(Grade::ALL[grade], |battle, order| {
            let (_, events) = step(&mut battle.clone(), order, &mut Dice::seeded(orders));
            assert!(events.iter().all(|event| !text::event(battle, event).contains('{')));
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

const BEAR_RIGHT: [PloyKind; 4] =
    [PloyKind::Charge, PloyKind::MountedCharge, PloyKind::Swoop, PloyKind::GiveGround];

fn image_of(mut unit: Combatant, symmetry: Symmetry) -> Combatant {
    (unit.space, unit.facing.0) = (symmetry.space(unit.space), symmetry.direction(unit.facing.0));
    if let Some(Load::Mount(space)) = &mut unit.burden.0 {
        *space = symmetry.space(*space);
    }
    unit.readied.0 = unit.readied.0.map(|ready| ready_laid_down(ready, symmetry));
    unit
}

fn ready_laid_down(Ready { action, trigger }: Ready, symmetry: Symmetry) -> Ready {
    let at = |space| symmetry.space(space);
    let action = match action {
        ReadyAction::Sprint(to) => ReadyAction::Sprint(at(to)),
        ReadyAction::Use(working, centre) => ReadyAction::Use(working, centre.map(at)),
        ReadyAction::Shoot(keg, gun) => ReadyAction::Shoot(at(keg), gun),
        other => other,
    };
    let trigger = match trigger {
        Trigger::Enters(one, other) => Trigger::Enters(at(one), at(other)),
        other => other,
    };
    Ready { action, trigger }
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
        Order::Crawl(ally, to) => Order::Crawl(ally, symmetry.space(to)),
        Order::Ready(ready) => Order::Ready(ready_laid_down(ready, symmetry)),
        Order::Ploy(Ploy { kind, object: Object::Ready(ready) }) => {
            Order::Ploy(Ploy { kind, object: Object::Ready(ready_laid_down(ready, symmetry)) })
        }
        Order::Attempt(Attempt::Manoeuvre(
            kind,
            target,
            ManoeuvreChoice { item, great: Some(GreatResult::Throw(to)) },
        )) => {
            let great = Some(GreatResult::Throw(symmetry.space(to)));
            Order::Attempt(Attempt::Manoeuvre(kind, target, ManoeuvreChoice { item, great }))
        }
        Order::Open(door) => Order::Open(symmetry.space(door)),
        Order::Shut(door) => Order::Shut(symmetry.space(door)),
        Order::TakeUp(Load::Mount(space)) => Order::TakeUp(Load::Mount(symmetry.space(space))),
        Order::Attempt(Attempt::Shoot(keg, gun)) => {
            Order::Attempt(Attempt::Shoot(symmetry.space(keg), gun))
        }
        Order::Attempt(Attempt::Use(working, centre)) => {
            Order::Attempt(Attempt::Use(working, symmetry.space(centre)))
        }
        Order::Ploy(Ploy { kind, object: Object::Space(space) }) => {
            Order::Ploy(Ploy { kind, object: Object::Space(symmetry.space(space)) })
        }
        other => other,
    }
}

/// The properties above prove little unless the sketches reach every corner of the rules.
#[test]
fn the_random_battles_use_every_kind_of_order_and_reaction() {
    let mut runner = TestRunner::new(seeded(1));
    let mut kinds = OrderKind::ALL.to_vec();
    kinds.extend(PloyKind::orders().map(OrderKind::Ploy));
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
fn a_working_that_is_carried_twice_is_listed_once() {
    let text = r#"(version: 1, name: "t", initiative: First("blue"), map: ["......"], sides: [
        (id: "blue", units: [(id: "amy", at: "A1", facing: E, workings: ["grenade", "grenade"])]),
        (id: "red", units: [(id: "xan", at: "E1", facing: W)]),
    ])"#;
    let mut battle = Battle::new(ramrod::level::parse("t", text).unwrap().into());
    let activate = battle.legal()[0];
    battle.step(&activate, &mut Dice::seeded(0), &mut Vec::new()).unwrap();
    let lines: Vec<_> = battle.legal().iter().map(|it| write_order(battle.level(), it)).collect();
    for start in ["use grenade", "ready use grenade"] {
        assert!(lines.iter().any(|line| line.starts_with(start)), "{start}");
    }
    assert_eq!(std::collections::BTreeSet::from_iter(&lines).len(), lines.len());
}
