//! Two bots fight in a Bevy app with no window, and an observer tells of each combatant who is hurt.
//!
//! ```sh
//! cargo run --no-default-features --example observer
//! ```

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use ramrod::{
    ai::{Bot, Grade},
    ecs::{BattlePlugin, BeginBattle, CombatantEvent, CurrentBattle, Enforce, GiveOrder},
    rules::{Dice, Event, Facing, Space},
};

fn main() -> Result {
    let level = ramrod::level::load("toll-gate")?;
    let mut app = App::new();
    app.add_plugins(BattlePlugin)
        .add_systems(Update, give_order.before(Enforce))
        .add_observer(tell_of_harm);

    app.world_mut().trigger(BeginBattle::new(level.into(), Dice::seeded(1)));
    while app.should_exit().is_none() {
        app.update();
    }
    Ok(())
}

/// One bot plays both sides.
fn give_order(
    current: CurrentBattle,
    mut bot: Local<Option<Bot>>,
    mut orders: MessageWriter<GiveOrder>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(battle) = current.gather() else { return };
    let bot = bot.get_or_insert_with(|| Bot::new(Grade::Veteran, 1));
    if battle.verdict().is_some() {
        exit.write(AppExit::Success);
    } else if let Some(order) = bot.decide(&battle) {
        orders.write(GiveOrder(order));
    }
}

/// The event names the entity, and the entity's components say the rest.
fn tell_of_harm(on: On<CombatantEvent>, combatants: Query<(&Name, &Space, &Facing)>) -> Result {
    if let Event::Harmed { now, .. } = on.event {
        let (name, space, Facing(facing)) = combatants.get(on.entity)?;
        println!("{name}, at {space} and facing {facing}, is {now}.");
    }
    Ok(())
}
