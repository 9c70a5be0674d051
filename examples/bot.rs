//! A bot of your own, which plays twenty battles against `recruit`. It needs no window:
//!
//! ```sh
//! cargo run --no-default-features --example bot
//! ```
//!
//! A bot is any function from a battle to one of its legal orders. This one scores each order, and
//! gives the best.

use std::{error::Error, sync::Arc};

use ramrod::{
    ai::{Bot, Grade},
    rules::{Battle, Decision, Dice, Direction, Event, Gait, Order, Side, Space, UnitId},
};

const BATTLES: u64 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let level = Arc::new(ramrod::level::load("toll-gate")?);
    let mut wins = 0;
    for seed in 0..BATTLES {
        let (mut battle, mut dice) = (Battle::new(Arc::clone(&level)), Dice::seeded(seed));
        let (mut recruit, mut events) = (Bot::new(Grade::Recruit, seed), Vec::new());

        battle.roll_initiative(&mut dice, &mut events);
        while let Some(side) = battle.deciding_side() {
            let order = match side {
                // This copy leaves out the enemy's secret reinforcements.
                Side::First => decide(&battle.as_seen_by(Some(side)), side),
                Side::Second => recruit.decide(&battle),
            };
            battle.step(&order.ok_or("there is always a legal order")?, &mut dice, &mut events)?;
        }
        wins += u64::from(battle.verdict().is_some_and(|end| end.winner == Some(Side::First)));
    }
    println!("The bot won {wins} of {BATTLES} battles.");
    Ok(())
}

fn decide(battle: &Battle, side: Side) -> Option<Order> {
    battle.legal().into_iter().max_by_key(|order| match (battle.decision(), order) {
        (_, Order::Attempt(_)) => 10 * expected_harm(battle, side, order),
        (_, Order::React(_)) => 50,
        (_, Order::Reload(_)) => 2,
        (Some(Decision::Act(unit)), Order::Travel(Gait::Move, path, facing)) => {
            let (here, now) = (battle.unit(unit).space, battle.unit(unit).facing.0);
            let to = path.last().copied().unwrap_or(here);
            merit(battle, unit, to, facing.unwrap_or(now)) - merit(battle, unit, here, now)
        }
        (_, Order::End) => 1,

        _ => 0,
    })
}

/// Over all 36 rolls, how often `order` hurts the enemy, less how often it hurts `side`.
fn expected_harm(battle: &Battle, side: Side, order: &Order) -> i32 {
    let Ok(Some(forecast)) = battle.forecast(order) else { return 0 };
    let harm = |event: &Event| match *event {
        Event::Harmed { unit, was, now, .. } if now > was => {
            if battle.side_of(unit) == Some(side.enemy()) { 1 } else { -1 }
        }
        _ => 0,
    };
    // A band has an outcome for each answer to it. Suppose that no one Guards.
    let outcomes = forecast.outcomes.iter();
    outcomes
        .filter(|outcome| matches!(outcome.answer, None | Some(Order::Decline)))
        .map(|outcome| i32::from(outcome.ways) * outcome.events.iter().map(harm).sum::<i32>())
        .sum()
}

/// How good it is for `unit` to stand in `space`: close to an enemy, in sight of it, and facing it.
fn merit(battle: &Battle, unit: UnitId, space: Space, facing: Direction) -> i32 {
    let towards = |enemy| {
        let there = battle.unit(enemy).space;
        let (sees, faces) =
            (battle.has_sightline(space, there), space.direction_to(there) == facing);
        4 * i32::from(sees) + 2 * i32::from(faces) - 3 * i32::from(space.distance(there).0)
    };
    battle.enemies_of(unit).map(towards).max().unwrap_or(0)
}
