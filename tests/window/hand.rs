//! Giving an order with the mouse or the keyboard, as a player would, while a bare battle keeps step to compare with.

use ramrod::{
    notation::{read_order, write_order},
    rules::*,
};
use serde_json::Value;

use crate::desk::Desk;

pub struct Game {
    pub battle: Battle,
    dice: Dice,
    /// Every order so far, as it was carried out.
    pub orders: Vec<String>,
    /// Whether the last one rolled a die, or offered or answered a Reaction.
    is_irrevocable: bool,
}

impl Game {
    pub fn new(level: &str, seed: u64) -> Self {
        let (mut battle, mut dice) =
            (Battle::new(ramrod::level::load(level).unwrap().into()), Dice::seeded(seed));
        battle.roll_initiative(&mut dice, &mut Vec::new());
        Self { battle, dice, orders: Vec::new(), is_irrevocable: true }
    }

    pub fn try_follow(&mut self, order: Order) -> bool {
        let mut events = Vec::new();
        let done = self.battle.step(&order, &mut self.dice, &mut events);
        self.is_irrevocable = events.iter().any(|event| {
            matches!(
                event,
                Event::Rolled(_)
                    | Event::Offered { .. }
                    | Event::Reacted { .. }
                    | Event::Declined { .. }
            )
        });
        done.map(|order| self.orders.push(write_order(self.battle.level(), &order))).is_ok()
    }

    pub fn follow(&mut self, order: Order) {
        assert!(self.try_follow(order), "{order:?}");
    }

    /// Waits until the window has caught up, and asks for a decision.
    pub fn await_turn(&self, desk: &Desk) -> Value {
        // An Activation reaches the rules only with its first order.
        let unsent = self.orders.last().is_some_and(|order| order.starts_with("activate"));
        let sent = &self.orders[..self.orders.len() - usize::from(unsent)];
        desk.settle(&desk.wait_for(&format!("{sent:?}"), |seen| {
            seen["prompting"] == true && seen["orders"] == serde_json::json!(sent)
        }))
    }

    /// Keeps step with whatever the window's bot orders, until the first side must decide.
    pub fn follow_the_opponent(&mut self, desk: &Desk) {
        while self.battle.deciding_side() == Some(Side::Second) {
            let next = self.orders.len();
            let seen = desk.wait_for("the opponent", |seen| seen["orders"][next].is_string());
            self.follow(
                read_order(self.battle.level(), seen["orders"][next].as_str().unwrap()).unwrap(),
            );
        }
    }

    pub fn give(&self, desk: &Desk, order: Order) {
        let (battle, level) = (&self.battle, self.battle.level());
        // The window does not wait for a Crawl or an attitude, which any Activation would serve for.
        let can_wait = |order: &Order| {
            matches!(order, Order::End | Order::Crawl(..))
                || write_order(level, order).starts_with("go_")
        };
        let is_done = battle.legal().iter().all(can_wait);
        if is_done && self.is_spent() && self.is_irrevocable {
            return;
        }
        self.await_turn(desk);
        let order = battle.check(&order).unwrap();
        let click_on = |unit: UnitId| desk.click(&battle.unit(unit).space.to_string());
        match order {
            Order::First(side) => {
                return desk.press(["Blue to go first", "Red to go first"][side.index()]);
            }
            Order::Activate(unit) => return click_on(unit),
            Order::End => return desk.press("End Activation"),
            Order::Answer(answer) => {
                let answers = &ramrod::notation::state(battle)["question"]["answers"];
                return desk.press(answers[usize::from(answer)].as_str().unwrap());
            }
            Order::Decline => return desk.press("Decline"),
            Order::Concede => {
                return ["Menu", "Concede", "Give up"]
                    .into_iter()
                    .for_each(|name| desk.press(name));
            }
            Order::Ploy(ploy) => return self.give_ploy(desk, ploy),
            Order::React(_) | Order::Choose(_) => {}
            _ => self.take_up_tool(desk, &order),
        }
        let here = battle.unit(battle.decision().and_then(Decision::unit).unwrap()).space;
        match order {
            Order::Travel(gait, path, face) => self.walk(desk, here, gait, &path, face),
            Order::Swap(ally, face) => {
                click_on(ally);
                face.into_iter().for_each(|face| desk.press(&face.to_string()));
            }
            Order::Take(space, _)
            | Order::Crawl(_, space)
            | Order::Attempt(Attempt::Shoot(space, _) | Attempt::Use(_, space)) => {
                desk.click(&space.to_string())
            }
            Order::Attempt(Attempt::Scatter(way, _)) => {
                desk.click(&neighbour(here, way).to_string())
            }
            Order::Attempt(
                Attempt::Attack(unit, _)
                | Attempt::Manoeuvre(_, unit, _)
                | Attempt::Help(unit, _)
                | Attempt::Treat(unit),
            ) => click_on(unit),
            Order::Ready(Ready { trigger: Trigger::Within(distance), .. }) => {
                let is_set = |to: &u8| desk.has_button(&format!("An enemy steps within {to}"));
                let usual = (1..=u8::MAX).find(is_set).unwrap();
                (usual..distance.0).for_each(|_| desk.press("+"));
                (distance.0..usual).for_each(|_| desk.press("−"));
            }
            Order::Ready(_) => desk.press("An enemy attacks"),
            _ => {}
        }
        desk.choose(&write_order(level, &order));
        if battle.forecast(&order).unwrap().is_some() {
            desk.expect_text(" in 36");
        }
        desk.press(if order.kind() == OrderKind::React { "React" } else { "Confirm" });
    }

    /// Those that the lessons ask for, by the names that they use.
    fn give_ploy(&self, desk: &Desk, ploy: Ploy) {
        let (slot, name) = match ploy.kind {
            PloyKind::Resist | PloyKind::GiveGround => return desk.press("React"),
            PloyKind::Aggressive => ("Melee", "Aggressive"),
            PloyKind::Heedless => ("Melee", "Heedless"),
            PloyKind::AllIn => ("Melee", "All In"),
            PloyKind::Refresh => ("Ploys", "Refresh"),
            PloyKind::Change => ("Ploys", "Change weapon"),
            PloyKind::Push => ("Ploys", "Exert"),
            PloyKind::Intimidate => ("Ploys", "Intimidate"),
            PloyKind::Charge => ("Ploys", "Charge"),
            PloyKind::Steady => ("Ploys", "Steady"),
            PloyKind::Press => ("Ploys", "Keep going"),
            PloyKind::Interact => ("Ploys", "Interact"),
            kind => panic!("{kind:?} is not known here"),
        };
        desk.press(&format!("bar/{slot}"));
        if let ("Melee", Object::Blow(target, _)) = (slot, ploy.object) {
            desk.click(&self.battle.unit(target).space.to_string());
        }
        // There is nothing to pick where there is only one choice.
        let option = write_order(self.battle.level(), &Order::Ploy(ploy));
        for choice in [name, option.as_str()] {
            desk.settle(&desk.seen());
            desk.choose(choice);
        }
        desk.press("Confirm");
    }

    /// The window ends such an Activation itself, unless its last order could be undone.
    fn is_spent(&self) -> bool {
        let activation = &ramrod::notation::state(&self.battle)["activation"];
        activation["move"] == false && activation["action"] == false
    }

    fn take_up_tool(&self, desk: &Desk, order: &Order) {
        let shoots = || matches!(self.battle.forecast(order), Ok(Some(forecast)) if matches!(forecast.stakes.deed, Deed::Shot { .. }));
        let (slot, tool) = match order.kind() {
            OrderKind::Travel(Gait::Move) => ("Move", ""),
            OrderKind::Travel(Gait::Withdraw) => ("Withdraw", ""),
            OrderKind::Travel(Gait::Sprint) => ("Sprint", ""),
            OrderKind::Travel(Gait::Mount) => ("More", "Mount"),
            OrderKind::Travel(Gait::Dismount) => ("More", "Dismount"),
            OrderKind::Travel(Gait::Climb) => ("More", "Climb"),
            OrderKind::Travel(Gait::Jump) => ("More", "Jump"),
            OrderKind::Swap => ("More", "Swap"),
            OrderKind::Open => ("More", "Open"),
            OrderKind::Shut => ("More", "Shut"),
            OrderKind::Carry => ("More", "Carry"),
            OrderKind::Lead => ("More", "Lead"),
            OrderKind::Drop => ("More", "Drop"),
            OrderKind::Shoot => ("Shoot", "Shoot a keg"),
            OrderKind::Work => ("Use", "Work"),
            OrderKind::Use => ("Use", "Use"),
            OrderKind::Leave => ("Use", "Leave"),
            OrderKind::Low => ("Go Low", ""),
            OrderKind::Stand => ("Stand", ""),
            OrderKind::Aim => ("More", "Aim"),
            OrderKind::Take => ("More", "Take"),
            OrderKind::Attack if shoots() => ("Shoot", "Shoot"),
            OrderKind::Attack => ("Melee", ""),
            OrderKind::Scatter => ("Shoot", "Scatter"),
            OrderKind::Reload => ("Reload", ""),
            OrderKind::Ready => ("Ready", ""),
            OrderKind::Help => ("Help", "Help"),
            OrderKind::Treat => ("Help", "Treat"),
            OrderKind::Crawl => ("Help", "Crawl"),
            OrderKind::Manoeuvre(Manoeuvre::Grapple) => ("Manoeuvre", "Grapple"),
            OrderKind::Manoeuvre(Manoeuvre::Pin) => ("Manoeuvre", "Pin"),
            OrderKind::Manoeuvre(Manoeuvre::Shove) => ("Manoeuvre", "Shove"),
            OrderKind::Manoeuvre(Manoeuvre::Disarm) => ("Manoeuvre", "Disarm"),
            OrderKind::Manoeuvre(Manoeuvre::KnockDown) => ("Manoeuvre", "Knock Down"),
            OrderKind::Escape => ("Manoeuvre", "Escape"),
            OrderKind::Release => ("Manoeuvre", "Release"),
            kind => panic!("{kind:?} has no button"),
        };
        desk.press(&format!("bar/{slot}"));
        desk.choose(tool);
    }

    /// Clicks the destination, with waypoints if the game would choose another way.
    fn walk(&self, desk: &Desk, here: Space, gait: Gait, path: &Path, face: Option<Direction>) {
        let end = path.last().copied().unwrap_or(here);
        let direct = self.battle.check(&Order::Travel(gait, Path::to(end), None));
        if direct.is_ok_and(|direct| direct != Order::Travel(gait, *path, None)) {
            for waypoint in &path[..path.len() - 1] {
                desk.click(&waypoint.to_string());
                desk.press("Go on from here");
            }
        }
        desk.click(&end.to_string());
        if let Some(face) = face {
            desk.press(&face.to_string());
        }
    }
}

fn neighbour(from: Space, way: Direction) -> Space {
    let all = (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |column| Space { row, column }));
    all.filter(|&space| from.distance(space) == Distance(1))
        .find(|&space| from.direction_to(space) == way)
        .unwrap()
}
