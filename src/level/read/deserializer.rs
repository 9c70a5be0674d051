//! The values that validation lets through, as a serde `Deserializer`.

use std::{borrow::Cow, ops::Range};

use serde::{
    Deserializer,
    de::{
        IntoDeserializer, Visitor,
        value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};

/// A value in its one standard spelling: fields are named, and names are spelt as declared.
pub(super) enum Valid<'a> {
    Nothing,
    Flag(bool),
    Integer(i64),
    Character(char),
    Text(Cow<'a, str>),
    Optional(Option<Box<Self>>),
    List(Vec<Self>),
    Fields(Vec<(&'static str, Self)>),
    Variant(String),
    Form(&'static str, Box<Self>),
}

impl Valid<'_> {
    /// What a [`Field`](crate::level::format::Field) is read from. A faulty one has no value.
    pub fn field(span: &Range<usize>, value: Option<Self>) -> Self {
        let [start, end] = [span.start, span.end].map(|offset| Self::Integer(offset as i64));
        Self::List(vec![start, end, Self::Optional(value.map(Box::new))])
    }
}

impl<'de> Deserializer<'de> for Valid<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Nothing => visitor.visit_unit(),
            Self::Flag(flag) => visitor.visit_bool(flag),
            Self::Integer(number) => visitor.visit_i64(number),
            Self::Character(character) => visitor.visit_char(character),
            Self::Text(text) => visitor.visit_str(&text),
            Self::Optional(None) => visitor.visit_none(),
            Self::Optional(Some(value)) => visitor.visit_some(*value),
            Self::List(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter())),
            Self::Fields(fields) => visitor.visit_map(MapDeserializer::new(fields.into_iter())),
            Self::Variant(name) => visitor.visit_enum(name.into_deserializer()),
            Self::Form(name, fields) => {
                let variant = MapDeserializer::new(std::iter::once((name, *fields)));
                visitor.visit_enum(MapAccessDeserializer::new(variant))
            }
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Valid<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
