//! How a level wants someone to look. No rule turns on it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Declares a choice that a level can name, and lists it.
macro_rules! parts {
    ($($name:ident { $($part:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, Serialize, Deserialize)]
        pub(crate) enum $name { $($part),* }

        impl $name {
            pub const ALL: [Self; [$(Self::$part),*].len()] = [$(Self::$part),*];
        }
    )*};
}

parts! {
    Head { Woman, Man }
    Skin { Fair, Brown, Tan, Dark, Pale }
    Hair { Long, Curls, Bob, Bun, Short, Queue }
    HairColour { Red, Dark, Brown, Blond, Black, Grey, Chestnut }
    Detail { Plain, Braid, Earrings, Freckles, Moustache, Scar, Beard, Whiskers, Goatee, Stubble }
    Expression { Resolute, Calm, Wry }
    Coat { Green, Grey, White, Black, Brown, Yellow, Purple }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Face {
    pub head: Option<Head>,
    pub skin: Option<Skin>,
    pub hair: Option<Hair>,
    pub hair_colour: Option<HairColour>,
    pub detail: Option<Detail>,
    pub expression: Option<Expression>,
    /// A PNG that has been checked.
    pub picture: Option<Arc<[u8]>>,
}
