//! The player's changes to a set of buttons or keys, as exchanges among them.

use serde::{Deserialize, Serialize};

use crate::text::say;

/// Each usual input that has been replaced, and what now does its work. No two share a replacement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(T, T)>", into = "Vec<(T, T)>")]
#[serde(bound = "T: Copy + PartialEq + Serialize + for<'a> Deserialize<'a>")]
pub struct Remapping<T>(Vec<(T, T)>);

impl<T> Default for Remapping<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> Remapping<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, usual: T) -> T {
        self.0.iter().find(|&&(own, _)| own == usual).map_or(usual, |&(_, chosen)| chosen)
    }

    /// Whatever `chosen` did until now is done by the input that is given up.
    pub fn assign(&mut self, usual: T, chosen: T) {
        let given_up = self.of(usual);
        let other = self.0.iter().find(|&&(_, now)| now == chosen).map_or(chosen, |&(own, _)| own);
        if other != usual {
            self.0.retain(|&(own, _)| own != usual && own != other);
            let changes = [(usual, chosen), (other, given_up)];
            self.0.extend(changes.into_iter().filter(|(own, now)| own != now));
        }
    }
}

impl<T> From<Remapping<T>> for Vec<(T, T)> {
    fn from(remapping: Remapping<T>) -> Self {
        remapping.0
    }
}

impl<T: Copy + PartialEq> TryFrom<Vec<(T, T)>> for Remapping<T> {
    type Error = String;

    fn try_from(pairs: Vec<(T, T)>) -> Result<Self, String> {
        let mut remapping = Self::default();
        pairs.iter().for_each(|&(usual, chosen)| remapping.assign(usual, chosen));
        let is_whole = pairs.iter().all(|&(usual, chosen)| remapping.of(usual) == chosen);
        is_whole.then_some(remapping).ok_or_else(|| say!("settings-remapped-twice"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_keeps_one_use_however_they_are_exchanged() {
        let mut remapping = Remapping::default();
        for (usual, chosen) in [(1, 2), (2, 3), (4, 1), (3, 3)] {
            remapping.assign(usual, chosen);
            assert_eq!(remapping.of(usual), chosen);
            let mut all = [1, 2, 3, 4].map(|it| remapping.of(it));
            all.sort();
            assert_eq!(all, [1, 2, 3, 4]);
            let read = Remapping::try_from(Vec::from(remapping.clone())).unwrap();
            assert!((1..=4).all(|it| read.of(it) == remapping.of(it)));
        }
    }

    #[test]
    fn a_file_that_gives_one_input_two_uses_is_refused() {
        assert!(Remapping::try_from(vec![(1, 3), (2, 3)]).is_err());
    }
}
