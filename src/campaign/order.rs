//! The decisions between battles, their notation, and why one may be refused.

use super::{Advance, advancement::Experience};
use crate::{
    level::campaign::{Campaign, Days, Gear, PersonId},
    notation::{Unreadable, Words, find},
    rules::{Capability, Direction, Skill, Space},
    text::say,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CampOrder {
    Rest(Days),
    /// Send the fittest.
    Muster,
    /// Send someone, or move or turn one who is going.
    Send(PersonId, Option<Space>, Option<Direction>),
    /// Leave someone in camp.
    Keep(PersonId),
    /// Take on a volunteer, for a place in the party that no one is able to fill.
    Hire,
    Give(PersonId, Gear),
    Stow(PersonId, Gear),
    Advance(PersonId, Advance),
    March,
    /// Lose the battle without fighting it.
    Forgo,
    /// Go back to the camp before a battle that was not won.
    Retry,
    /// Live with how the battle went.
    Onward,
    /// By its place, from 0.
    Choose(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CampError {
    Over,
    InBattle,
    InCamp,
    OnTheField,
    AlreadyWon,
    MustChoose(usize),
    NoRest,
    NoTime,
    Absent(PersonId),
    Broken(PersonId),
    MustGo(PersonId),
    /// They are in the next level as a unit of its own.
    Guest(PersonId),
    TooMany(usize),
    TooFew(usize),
    Outside(Space),
    Taken(Space),
    NoVolunteer,
    NotShortHanded,
    NotInStores(Gear),
    NotCarried(PersonId, Gear),
    Laden(PersonId, Gear),
    Used(Gear),
    NothingToLearn(PersonId),
    NotOffered(PersonId),
    /// No advance before the one with this number can reach this rank.
    TooSoon(Capability, u16),
    Inexperienced(PersonId, Experience),
    /// The level's own rules will not have the party.
    Unfieldable(String),
}

/// The variant that `word` names, as a level would.
pub(super) fn variant<T: Copy + std::fmt::Display>(word: &str, all: &[T]) -> Option<T> {
    all.iter().copied().find(|it| crate::notation::same_name(&it.to_string(), word))
}

impl CampOrder {
    /// Whether it moves the story on, so that the story messages begin afresh.
    pub fn turns_the_page(self) -> bool {
        matches!(self, Self::Onward | Self::Forgo | Self::Choose(_))
    }

    const KEYWORDS: [&str; 14] = [
        "rest", "muster", "send", "keep", "hire", "give", "stow", "train", "learn", "march",
        "forgo", "retry", "onward", "choose",
    ];

    pub fn read(campaign: &Campaign, line: &str) -> Result<Self, Unreadable> {
        let words = &mut Words::new(line);
        let person = |words: &mut Words| {
            words.expect(&say!("wanted-person"), |id| campaign.person_called(id))
        };
        let gear = |words: &mut Words| {
            words.expect(&say!("wanted-stored"), |id| find(id, Gear::all(&campaign.data)))
        };
        let number = |words: &mut Words| {
            words.expect(&say!("wanted-count"), |it| it.parse::<u16>().ok().filter(|&it| it > 0))
        };
        let wanted = say!("wanted-camp-order", orders = Self::KEYWORDS.join(", "));
        let order = match words.expect(&wanted, |it| find(it, Self::KEYWORDS.map(|it| (it, it))))? {
            "rest" => Self::Rest(Days(if words.is_done() { 1 } else { number(words)? })),
            "muster" => Self::Muster,
            "send" => {
                let (person, mut turns) = (person(words)?, words.accept("face"));
                let space = (!turns && !words.is_done()).then(|| words.space()).transpose()?;
                turns = turns || words.accept("face");
                Self::Send(person, space, turns.then(|| words.direction()).transpose()?)
            }
            "keep" => Self::Keep(person(words)?),
            "hire" => Self::Hire,
            "give" => Self::Give(person(words)?, gear(words)?),
            "stow" => Self::Stow(person(words)?, gear(words)?),
            "train" => Self::Advance(
                person(words)?,
                Advance::Train(words.expect(&say!("wanted-skill"), |it| variant(it, &Skill::ALL))?),
            ),
            "learn" => Self::Advance(
                person(words)?,
                Advance::Learn(words.expect(&say!("wanted-technique"), |it| {
                    find(it, campaign.data.technique_kinds())
                })?),
            ),
            "march" => Self::March,
            "forgo" => Self::Forgo,
            "retry" => Self::Retry,
            "onward" => Self::Onward,
            _ => Self::Choose(usize::from(number(words)?) - 1),
        };
        words.finish(order)
    }

    pub fn write(self, campaign: &Campaign) -> String {
        let id = |person| &campaign.person(person).id;

        match self {
            Self::Rest(days) => format!("rest {}", days.0),
            Self::Muster => "muster".to_owned(),
            Self::Send(person, space, facing) => {
                let space = space.map(|space| format!(" {space}")).unwrap_or_default();
                let facing = facing.map(|it| format!(" face {}", it.name())).unwrap_or_default();
                format!("send {}{space}{facing}", id(person))
            }
            Self::Keep(person) => format!("keep {}", id(person)),
            Self::Hire => "hire".to_owned(),
            Self::Give(person, gear) => format!("give {} {}", id(person), gear.id(&campaign.data)),
            Self::Stow(person, gear) => format!("stow {} {}", id(person), gear.id(&campaign.data)),
            Self::Advance(person, Advance::Train(it)) => format!("train {} {it}", id(person)),
            Self::Advance(person, Advance::Learn(it)) => {
                format!("learn {} {}", id(person), campaign.data.technique(it).id)
            }
            Self::March => "march".to_owned(),
            Self::Forgo => "forgo".to_owned(),
            Self::Retry => "retry".to_owned(),
            Self::Onward => "onward".to_owned(),
            Self::Choose(option) => format!("choose {}", option + 1),
        }
    }
}
