//! A line of text as an order. Letter case is free, and `#` starts a comment.

use std::{iter::Peekable, str::SplitWhitespace};

use super::{find, keyword, nearest, quoted, same_id, write::setup_word};
use crate::{rules::*, text::say};

/// Why a line is not an order, in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub(crate) String);

/// Reads one order. Whether the rules allow it is for [`Battle::step`] to say.
///
/// # Errors
///
/// If the line is not in the notation, or names someone or something that `level` lacks.
pub fn read_order(level: &Level, line: &str) -> Result<Order, Unreadable> {
    Words::new(line).order(level)
}

pub(crate) fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// The words of a line that are still to be read.
pub(crate) struct Words<'a>(Peekable<SplitWhitespace<'a>>);

type Read<T> = Result<T, Unreadable>;

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(uncommented(line).split_whitespace().peekable())
    }

    pub fn is_done(&mut self) -> bool {
        self.0.peek().is_none()
    }

    /// Takes the next word if it is `word`.
    pub fn accept(&mut self, word: &str) -> bool {
        self.0.next_if(|next| next.eq_ignore_ascii_case(word)).is_some()
    }

    pub fn word(&mut self, wanted: &str) -> Read<&'a str> {
        self.0.next().ok_or_else(|| Unreadable(say!("notation-missing", wanted = wanted)))
    }

    /// Takes the next word, which `read` must make sense of.
    pub fn expect<T>(&mut self, wanted: &str, read: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let word = self.word(wanted)?;
        read(word).ok_or_else(|| {
            Unreadable(say!("notation-expected", wanted = wanted, word = quoted(word)))
        })
    }

    /// Gives `value`, if the line has nothing more on it.
    pub fn finish<T>(&mut self, value: T) -> Read<T> {
        match self.0.next() {
            Some(word) => Err(Unreadable(say!("notation-extra", word = quoted(word)))),
            None => Ok(value),
        }
    }

    pub fn order(&mut self, level: &Level) -> Read<Order> {
        let order = match self.kind()? {
            OrderKind::First => Order::First(self.side(level)?),
            OrderKind::Activate => Order::Activate(self.unit(level)?),
            OrderKind::Travel(gait) => self.travel(gait)?,
            OrderKind::Low => Order::Low,
            OrderKind::Stand => Order::Stand,
            OrderKind::Aim => Order::Aim,
            OrderKind::Take => Order::Take(self.space()?, self.weapon_if_any(level)?),
            OrderKind::Attack => {
                Order::Attempt(Attempt::Attack(self.unit(level)?, self.with(level)?))
            }
            OrderKind::Scatter => {
                Order::Attempt(Attempt::Scatter(self.direction()?, self.with(level)?))
            }
            OrderKind::Manoeuvre(manoeuvre) => {
                let target = self.unit(level)?;
                Order::Attempt(Attempt::Manoeuvre(
                    manoeuvre,
                    target,
                    self.choice(level, manoeuvre)?,
                ))
            }
            OrderKind::Escape => Order::Attempt(Attempt::Escape),
            OrderKind::Help => Order::Attempt(Attempt::Help(self.unit(level)?, self.setup()?)),
            OrderKind::Treat => Order::Attempt(Attempt::Treat(self.unit(level)?)),
            OrderKind::Reload => Order::Reload(self.weapon_if_any(level)?),
            OrderKind::Ready => Order::Ready(self.ready(level)?),
            OrderKind::Swap => Order::Swap(
                self.unit(level)?,
                self.accept("face").then(|| self.direction()).transpose()?,
            ),
            OrderKind::Open => Order::Open(self.space()?),
            OrderKind::Shut => Order::Shut(self.space()?),
            OrderKind::Carry => Order::TakeUp(self.carried(level)?),
            OrderKind::Lead => Order::TakeUp(self.led(level)?),
            OrderKind::Drop => Order::Drop,
            OrderKind::Shoot => Order::Attempt(Attempt::Shoot(self.space()?, self.with(level)?)),
            OrderKind::Work => Order::Attempt(Attempt::Work(self.clock(level)?)),
            OrderKind::Use => Order::Attempt(Attempt::Use(self.working(level)?, self.space()?)),
            OrderKind::Leave => Order::Leave,
            OrderKind::Crawl => Order::Crawl(self.unit(level)?, self.space()?),
            OrderKind::Concede => Order::Concede,
            OrderKind::Answer => Order::Answer(
                self.expect(&say!("wanted-answer"), |it| it.parse::<u8>().ok()?.checked_sub(1))?,
            ),
            OrderKind::Release => Order::Release,
            OrderKind::End => Order::End,
            OrderKind::React => self.reaction(level)?,
            OrderKind::Ploy(kind) => Order::Ploy(Ploy { kind, object: self.object(level, kind)? }),
            OrderKind::Decline => Order::Decline,
            OrderKind::Choose => Order::Choose(self.unit(level)?),
        };
        self.finish(order)
    }

    fn kind(&mut self) -> Read<OrderKind> {
        let word = self.0.next().ok_or_else(|| Unreadable(say!("notation-empty")))?;
        let ploys =
            PloyKind::orders().filter(|kind| !kind.needs().is_an_answer()).map(OrderKind::Ploy);
        let kinds = OrderKind::ALL.iter().copied().chain(ploys).map(|kind| (keyword(kind), kind));
        look_up(word, kinds, find, |word, hint| {
            say!("notation-unknown-order", word = word, hint = hint)
        })
    }

    fn reaction(&mut self, level: &Level) -> Read<Order> {
        let answers = PloyKind::orders().filter(|kind| kind.needs().is_an_answer());
        match self.0.peek().and_then(|word| find(word, answers.map(|kind| (kind.id(), kind)))) {
            Some(kind) => {
                self.0.next();
                Ok(Order::Ploy(Ploy::plain(kind)))
            }
            None => self.with(level).map(Order::React),
        }
    }

    fn object(&mut self, level: &Level, kind: PloyKind) -> Read<Object> {
        match kind.needs() {
            Needs::Unit => self.unit(level).map(Object::Unit),
            Needs::Space => self.space().map(Object::Space),
            Needs::Weapon => self.weapon(level).map(Object::Weapon),
            Needs::Blow => Ok(Object::Blow(self.unit(level)?, self.with(level)?)),
            Needs::Gear => Ok(Object::Gear(self.unit(level)?, self.gear(level)?)),
            Needs::Ready => self.ready(level).map(Object::Ready),
            Needs::Nothing | Needs::Attack | Needs::Hit | Needs::Automatic => Ok(Object::Nothing),
        }
    }

    fn choice(&mut self, level: &Level, manoeuvre: Manoeuvre) -> Read<ManoeuvreChoice> {
        let (mut item, mut great) = (None, None);
        match manoeuvre {
            Manoeuvre::Shove => great = self.accept("down").then_some(GreatResult::KnockDown),
            Manoeuvre::Grapple => great = self.accept("hold").then_some(GreatResult::Hold),
            Manoeuvre::Disarm => {
                // An item is one word, and `throw SPACE` is two.
                item =
                    (self.0.clone().count() % 2 == 1).then(|| self.held_item(level)).transpose()?;
                great = self
                    .accept("throw")
                    .then(|| self.space().map(GreatResult::Throw))
                    .transpose()?;
            }
            Manoeuvre::Pin | Manoeuvre::KnockDown => {}
        }
        Ok(ManoeuvreChoice { item, great })
    }

    /// A level's weapon that is called `loot` or `shield` comes first.
    fn held_item(&mut self, level: &Level) -> Read<HeldItem> {
        let weapons = level.data.weapon_kinds().map(|(id, kind)| (id, HeldItem::Weapon(kind)));
        let items = weapons.chain([("loot", HeldItem::Loot), ("shield", HeldItem::Shield)]);
        look_up(self.word(&say!("wanted-weapon"))?, items, find, |word, hint| {
            say!("notation-unknown-weapon", word = word, hint = hint)
        })
    }

    fn gear(&mut self, level: &Level) -> Read<Gear> {
        if self.accept("shield") {
            Ok(Gear::Shield)
        } else if self.accept("armour") {
            Ok(Gear::Armour)
        } else {
            // A level may have a weapon called `shield`, so this word can come first.
            self.accept("weapon");
            self.weapon_if_any(level).map(Gear::Weapon)
        }
    }

    fn ready(&mut self, level: &Level) -> Read<Ready> {
        Ok(Ready { action: self.ready_action(level)?, trigger: self.trigger()? })
    }

    pub fn side(&mut self, level: &Level) -> Read<Side> {
        let sides = Side::BOTH.map(|side| (level.side_id(side), side));
        look_up(self.word(&say!("wanted-side"))?, sides, by_id, |word, hint| {
            say!("notation-unknown-side", word = word, hint = hint)
        })
    }

    fn unit(&mut self, level: &Level) -> Read<UnitId> {
        let units = level.units().map(|unit| (level.unit_id(unit), unit));
        // A guess at what was meant must not name a reinforcement, which may be secret.
        let known = units.clone().filter(|&(_, unit)| level.sheet(unit).summons.is_empty());
        let pick = |word: &str, _| by_id(word, units);
        look_up(self.word(&say!("wanted-unit"))?, known, pick, |word, hint| {
            say!("notation-unknown-unit", word = word, hint = hint)
        })
    }

    fn weapon(&mut self, level: &Level) -> Read<WeaponKind> {
        look_up(
            self.word(&say!("wanted-weapon"))?,
            level.data.weapon_kinds(),
            find,
            |word, hint| say!("notation-unknown-weapon", word = word, hint = hint),
        )
    }

    fn carried(&mut self, level: &Level) -> Read<Load> {
        let loot = level.all_loot().map(|(loot, sheet)| (sheet.id.as_str(), Load::Loot(loot)));
        let loads = loot.chain(level.units().map(|unit| (level.unit_id(unit), Load::Body(unit))));
        look_up(self.word(&say!("wanted-load"))?, loads, by_id, |word, hint| {
            say!("notation-unknown-load", word = word, hint = hint)
        })
    }

    /// `mount SPACE`, or a unit, which may itself be called `mount`.
    fn led(&mut self, level: &Level) -> Read<Load> {
        let mut ahead = Self(self.0.clone());
        if ahead.word(&say!("wanted-led"))?.eq_ignore_ascii_case("mount") && !ahead.is_done() {
            *self = ahead;
            return self.space().map(Load::Mount);
        }
        self.unit(level).map(Load::Follower)
    }

    fn clock(&mut self, level: &Level) -> Read<ClockId> {
        let clocks = level.clocks().map(|(id, clock)| (clock.id.as_str(), id));
        look_up(self.word(&say!("wanted-clock"))?, clocks, by_id, |word, hint| {
            say!("notation-unknown-clock", word = word, hint = hint)
        })
    }

    fn working(&mut self, level: &Level) -> Read<WorkingKind> {
        look_up(
            self.word(&say!("wanted-working"))?,
            level.data.working_kinds(),
            find,
            |word, hint| say!("notation-unknown-working", word = word, hint = hint),
        )
    }

    fn weapon_if_any(&mut self, level: &Level) -> Read<Option<WeaponKind>> {
        (!self.is_done()).then(|| self.weapon(level)).transpose()
    }

    fn with(&mut self, level: &Level) -> Read<Option<WeaponKind>> {
        self.accept("with").then(|| self.weapon(level)).transpose()
    }

    pub fn space(&mut self) -> Read<Space> {
        self.expect(&say!("wanted-space"), Space::named)
    }

    pub fn direction(&mut self) -> Read<Direction> {
        self.expect(&say!("wanted-direction"), Direction::named)
    }

    fn setup(&mut self) -> Read<Setup> {
        self.expect(&say!("wanted-setup"), |word| {
            find(word, Setup::BOTH.map(|setup| (setup_word(setup), setup)))
        })
    }

    fn travel(&mut self, gait: Gait) -> Read<Order> {
        let mut path = Path::default();
        while !self.is_done() {
            if self.accept("face") {
                return Ok(Order::Travel(gait, path, Some(self.direction()?)));
            }
            let too_long = || Unreadable(say!("notation-path-too-long", most = Path::LONGEST));
            path = path.then(self.space()?).ok_or_else(too_long)?;
        }
        Ok(Order::Travel(gait, path, None))
    }

    fn ready_action(&mut self, level: &Level) -> Read<ReadyAction> {
        use OrderKind::*;
        let kinds = [Attack, Reload, Travel(Gait::Sprint), Help, Treat, Work, Use, Shoot];
        let kinds = kinds.into_iter().chain(crate::rules::Manoeuvre::ALL.map(Manoeuvre));
        let kind = self.expect(&say!("wanted-ready"), |it| {
            find(it, kinds.map(|kind| (keyword(kind), kind)))
        })?;
        Ok(match kind {
            Manoeuvre(manoeuvre) => ReadyAction::Manoeuvre(manoeuvre),
            Reload => ReadyAction::Reload(self.before_when(|words| words.weapon(level))?),
            Travel(_) => ReadyAction::Sprint(self.space()?),
            Help => ReadyAction::Help(self.unit(level)?, self.setup()?),
            Treat => ReadyAction::Treat(self.unit(level)?),
            Work => ReadyAction::Work(self.clock(level)?),
            Use => ReadyAction::Use(self.working(level)?, self.before_when(Self::space)?),
            Shoot => ReadyAction::Shoot(self.space()?, self.with(level)?),
            _ => ReadyAction::Attack(self.with(level)?),
        })
    }

    /// What `read` makes of the next word, unless that begins the trigger.
    fn before_when<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<Option<T>> {
        let is_given = self.0.peek().is_some_and(|word| !word.eq_ignore_ascii_case("when"));
        is_given.then(|| read(self)).transpose()
    }

    fn trigger(&mut self) -> Read<Trigger> {
        self.expect(&say!("wanted-when"), |word| find(word, [("when", ())]))?;
        if self.accept("within") {
            // No two spaces are farther apart than the largest `Distance`.
            let distance = |word: &str| {
                Some(Distance(u8::try_from(word.parse::<u64>().ok()?).unwrap_or(u8::MAX)))
            };
            return self.expect(&say!("wanted-distance"), distance).map(Trigger::Within);
        }
        if self.accept("enters") {
            return self.expect(&say!("wanted-spaces"), |word| {
                let (one, other) = word.split_once(':').unwrap_or((word, word));
                Some(Trigger::Enters(Space::named(one)?, Space::named(other)?))
            });
        }
        let last = if self.accept("ally") {
            ("falls", Trigger::AllyFalls)
        } else {
            ("attacked", Trigger::Attacked)
        };
        self.expect(&say!("wanted-trigger"), |word| find(word, [last]))
    }
}

fn by_id<'a, T>(word: &str, options: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    options.into_iter().find(|(id, _)| same_id(id, word)).map(|(_, option)| option)
}

/// What `pick` finds for `word`, or else a complaint that is given the word and a hint.
fn look_up<'a, T, Options: IntoIterator<Item = (&'a str, T)> + Clone>(
    word: &str,
    options: Options,
    pick: impl FnOnce(&str, Options) -> Option<T>,
    complaint: impl FnOnce(String, String) -> String,
) -> Read<T> {
    pick(word, options.clone()).ok_or_else(|| {
        let meant = nearest(word, options.into_iter().map(|(id, _)| id));
        let hint = meant.map(|meant| say!("notation-did-you-mean", word = meant));
        Unreadable(complaint(quoted(word), hint.unwrap_or_default()))
    })
}
