//! Every sound in the game, synthesised on demand and the same each time.
//!
//! [`Sound::of`] picks the effect for an event, and [`Sound::samples`] makes it. The mix is set here,
//! so that at equal volumes the effects stand well above the music and the ambience.

mod ambience;
mod cues;
mod effects;
mod filter;
mod instruments;
mod music;
mod pitch;
mod wave;

#[cfg(test)]
mod tests;

pub(crate) use ambience::Place;
pub(crate) use music::Tune;

use effects::{
    arms::{self, Gun},
    body,
    footsteps::{self, Footing},
    signals::{self, Sting},
    table, world,
};

/// Samples a second, of one channel.
pub(crate) const RATE: u32 = 22_050;

/// Something to be heard. Music and ambience loop; the rest are effects, which play once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sound {
    Click,
    Refused,
    /// Two dice, which are at rest after half a second.
    Dice,

    Sting(Sting),
    /// A round begins.
    Drum,
    /// A Reaction is on offer.
    Alert,
    /// A clock is marked.
    Tick,
    /// A clock starts, or someone bleeds out.
    Knell,
    /// An objective is met, or a life is saved.
    Chime,
    /// Reinforcements arrive.
    Muster,
    /// A side's morale breaks.
    Retreat,
    /// The battle is won, by either side.
    Finale,
    /// The battle is drawn.
    Stalemate,

    /// The number picks one of a few treads, so that a walk does not sound like a machine.
    Footstep(Footing, u8),
    Hooves(Footing, u8),

    Shot(Gun),
    Ramrod,
    Cock,
    /// A blade is brought up, or a weapon changes hands.
    Steel,
    Parry,
    /// Armour turns a blow.
    Clank,
    /// Cover takes a ball.
    Ricochet,
    /// A weapon hits the ground.
    Clatter,

    Graze,
    Blow,
    /// A blow, and the fall of whoever it Broke.
    Felled,
    Fall,
    Plunge,
    Scuffle,
    Rustle,
    Heartbeat,

    Splash,
    Blast,
    Grenade,
    /// A thrown pot breaks.
    Shatter,
    Fire,
    Smoke,
    Collapse,
    DoorOpened,
    DoorShut,

    Music(Tune),
    Ambience(Place),
}

impl Sound {
    /// At [`RATE`]. An effect begins and ends in silence, and a loop's end runs into its start.
    pub fn samples(self) -> Vec<i16> {
        // Each is given its peak, in decibels below full scale. Even the loudest leaves room for
        // whatever plays under it.
        let (wave, peak) = match self {
            Self::Music(tune @ Tune::Title) => return tune.wave().samples(-20.0),
            Self::Music(tune @ Tune::Battle) => return tune.wave().samples(-23.0),
            // Creaks are all peak, so a ship needs a higher one to be as loud.
            Self::Ambience(place @ Place::Ship) => return place.wave().samples(-23.0),
            Self::Ambience(place) => return place.wave().samples(-28.0),

            Self::Click => (table::click(), -10.0),
            Self::Refused => (table::refusal(), -8.0),
            Self::Dice => (table::dice(), -5.0),

            // The ear is keener to the high sting than to the low.
            Self::Sting(sting @ Sting::Success) => (sting.wave(), -11.0),
            Self::Sting(sting @ Sting::Partial) => (sting.wave(), -9.0),
            Self::Sting(sting @ Sting::Failure) => (sting.wave(), -7.0),
            Self::Drum => (signals::drum(), -4.0),
            Self::Alert => (signals::alert(), -17.0),
            Self::Tick => (table::tick(), -7.0),
            Self::Knell => (signals::knell(), -8.0),
            Self::Chime => (signals::chime(), -10.0),
            Self::Muster => (signals::muster(), -13.0),
            Self::Retreat => (signals::retreat(), -11.0),
            Self::Finale => (signals::finale(), -7.0),
            Self::Stalemate => (signals::stalemate(), -9.0),

            Self::Footstep(footing, tread) => (footsteps::boot(footing, tread), -9.0),
            Self::Hooves(footing, tread) => (footsteps::hooves(footing, tread), -8.0),

            Self::Shot(gun) => (gun.shot(), if gun == Gun::Pistol { -4.0 } else { -3.0 }),
            Self::Ramrod => (arms::ramrod(), -9.0),
            Self::Cock => (arms::cock(), -5.0),
            Self::Steel => (arms::steel(), -13.0),
            Self::Parry => (arms::parry(), -6.0),
            Self::Clank => (arms::clank(), -5.0),
            Self::Ricochet => (arms::ricochet(), -8.0),
            Self::Clatter => (arms::clatter(), -7.0),

            Self::Graze => (body::graze(), -9.0),
            Self::Blow => (body::blow(), -5.0),
            Self::Felled => (body::felled(), -4.0),
            Self::Fall => (body::fall(), -7.0),
            Self::Plunge => (body::plunge(), -11.0),
            Self::Scuffle => (body::scuffle(), -10.0),
            Self::Rustle => (body::rustle(), -13.0),
            Self::Heartbeat => (body::heartbeat(), -9.0),

            Self::Splash => (world::splash(), -8.0),
            Self::Blast => (world::blast(2.2), -3.0),
            Self::Grenade => (world::blast(1.2), -4.0),
            Self::Shatter => (world::shatter(), -8.0),
            Self::Fire => (world::fire(), -8.0),
            Self::Smoke => (world::smoke(), -14.0),
            Self::Collapse => (world::collapse(), -7.0),
            Self::DoorOpened => (world::door_opened(), -10.0),
            Self::DoorShut => (world::door_shut(), -7.0),
        };
        wave.centred().faded(0.001, 0.015).samples(peak)
    }
}
