//! A value that remembers where it is written, and may have been too faulty to read.

use std::ops::Range;

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use crate::{rules::Space, text::is_control};

/// A field or an item of a list. One that is given and has no value is faulty, and the reader has
/// said so. That lets every other field be judged in the same run.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "(usize, usize, Option<T>)")]
pub(crate) struct Field<T> {
    /// Byte offsets into the source, if it came from one.
    pub span: Range<usize>,
    pub is_given: bool,
    pub value: Option<T>,
}

pub(crate) type List<T> = Vec<Field<T>>;

/// What is written `{key: value, …}`, in order.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Pairs<K, V>(pub Vec<(Field<K>, Field<V>)>);

/// A member of a record: one field, or a group of them.
pub(crate) trait Member {
    /// Writes each field that has a value.
    fn write<S: SerializeStruct>(&self, name: &'static str, to: &mut S) -> Result<(), S::Error>;

    /// Each field, without its value.
    fn fields(&self) -> Vec<Field<()>>;

    fn has_any(&self) -> bool {
        self.fields().iter().any(|field| field.is_given)
    }
}

impl<T: Serialize> Member for Field<T> {
    fn write<S: SerializeStruct>(&self, name: &'static str, to: &mut S) -> Result<(), S::Error> {
        self.get().map_or(Ok(()), |value| to.serialize_field(name, value))
    }

    fn fields(&self) -> Vec<Field<()>> {
        vec![Field {
            span: self.span.clone(),
            is_given: self.is_given,
            value: self.get().map(drop),
        }]
    }
}

impl<T> Field<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn is_absent(&self) -> bool {
        !self.is_given
    }

    pub fn is_faulty(&self) -> bool {
        self.is_given && self.value.is_none()
    }

    /// Left out if there is no value.
    pub fn maybe(value: Option<impl Into<Self>>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

impl<T: Copy> Field<T> {
    pub fn or(&self, usual: T) -> T {
        self.value.unwrap_or(usual)
    }
}

impl<T: Copy> Field<Option<T>> {
    /// For a field where `None` takes away what is `inherited`.
    pub fn overriding(&self, inherited: Option<T>) -> Option<T> {
        if self.is_given { self.value.flatten() } else { inherited }
    }
}

impl<T: Clone> Field<Option<T>> {
    /// The same, with no value if `None` is written.
    pub fn unless_none(&self) -> Field<T> {
        Field {
            span: self.span.clone(),
            is_given: self.is_given,
            value: self.value.clone().flatten(),
        }
    }
}

impl Field<String> {
    pub fn text(&self) -> Option<&str> {
        self.value.as_deref()
    }

    pub fn or_empty(&self) -> String {
        self.value.clone().unwrap_or_default()
    }
}

impl<T> Field<List<T>> {
    pub fn items(&self) -> &[Field<T>] {
        self.value.as_deref().unwrap_or_default()
    }

    /// The items that could be read.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.items().iter().filter_map(Field::get)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.value.iter_mut().flatten().filter_map(|item| item.value.as_mut())
    }

    /// The items that could be read, each with its field, for a message to point at.
    pub fn records(&self) -> impl Iterator<Item = (&Field<T>, &T)> {
        self.items().iter().filter_map(|item| Some((item, item.get()?)))
    }

    /// A list that is left out if it is empty.
    pub fn unless_empty(items: impl IntoIterator<Item = impl Into<Field<T>>>) -> Self {
        Some(Self::from_iter(items)).filter(|list| !list.items().is_empty()).unwrap_or_default()
    }
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self { span: 0..0, is_given: false, value: None }
    }
}

impl<T> From<(usize, usize, Option<T>)> for Field<T> {
    fn from((start, end, value): (usize, usize, Option<T>)) -> Self {
        Self { span: start..end, is_given: true, value }
    }
}

impl<T> From<T> for Field<T> {
    fn from(value: T) -> Self {
        Self { span: 0..0, is_given: true, value: Some(value) }
    }
}

/// A control character, which no level may hold, becomes a space.
impl From<&str> for Field<String> {
    fn from(text: &str) -> Self {
        text.replace(is_control, " ").into()
    }
}

impl From<Space> for Field<String> {
    fn from(space: Space) -> Self {
        space.to_string().into()
    }
}

impl<T, I: Into<Field<T>>> FromIterator<I> for Field<List<T>> {
    fn from_iter<All: IntoIterator<Item = I>>(items: All) -> Self {
        items.into_iter().map(Into::into).collect::<List<T>>().into()
    }
}

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.get() {
            Some(value) => value.serialize(serializer),
            None => serializer.serialize_none(),
        }
    }
}

impl<K: Serialize, V: Serialize> Serialize for Pairs<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<K, V> FromIterator<(K, V)> for Field<Pairs<K, V>> {
    fn from_iter<All: IntoIterator<Item = (K, V)>>(pairs: All) -> Self {
        Pairs(pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect()).into()
    }
}
