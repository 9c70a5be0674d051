//! RON values that remember where in the text they stand.

use std::ops::Range;

#[derive(Clone)]
pub(crate) struct Node {
    /// Byte offsets into the source.
    pub span: Range<usize>,
    pub value: Value,
}

/// `Some(x)` is simply `x` here.
#[derive(Clone)]
pub(crate) enum Value {
    Text(String),
    Integer(i64),
    /// Whatever stands in single quotes.
    Character(String),
    /// A number that is not whole, or is too large. No field takes one.
    OtherNumber,
    /// A bare name, such as `Roll`, `true` or `None`.
    Word(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
    /// `Name(field: value, …)`. The name is empty if there is none, and each key is a [`Value::Word`].
    Record(Box<str>, Vec<(Node, Node)>),
    /// `Name(value, …)`. The name is empty if there is none.
    Tuple(String, Vec<Node>),
}

impl Node {
    /// What sort of value this is, for a message.
    pub fn describe(&self) -> &'static str {
        match self.value {
            Value::Text(_) => "a string",
            Value::Integer(_) => "a number",
            Value::Character(_) => "something in single quotes",
            Value::OtherNumber => "one that has a decimal point or is too large",
            Value::Word(_) => "a bare word",
            Value::List(_) => "a list",
            Value::Map(_) => "a map in braces",
            Value::Record(..) => "fields in parentheses",
            Value::Tuple(..) => "values in parentheses",
        }
    }

    /// The letters of a string or a bare word.
    pub fn name(&self) -> Option<&str> {
        match &self.value {
            Value::Text(name) | Value::Word(name) => Some(name),
            _ => None,
        }
    }

    /// The name of what is written `Name` or `Name(…)`.
    pub fn form_name(&self) -> Option<&str> {
        match &self.value {
            Value::Record(name, _) => Some(name),
            Value::Tuple(name, _) | Value::Word(name) => Some(name),
            _ => None,
        }
    }

    /// The value that is written at exactly `span`: this one, or one within it.
    pub fn at(&self, span: &Range<usize>) -> Option<&Self> {
        let is_before = |node: &Self| node.span.end <= span.start;
        match &self.value {
            _ if self.span == *span => Some(self),
            Value::List(items) | Value::Tuple(_, items) => {
                items.get(items.partition_point(is_before))?.at(span)
            }
            Value::Map(fields) | Value::Record(_, fields) => {
                fields.get(fields.partition_point(|(_, value)| is_before(value)))?.1.at(span)
            }
            _ => None,
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let Value::Record(_, fields) = &self.value else { return None };
        fields.iter().find(|(key, _)| key.name() == Some(name)).map(|(_, value)| value)
    }

    /// What stands in single or double quotes.
    pub fn characters(&self) -> Option<&str> {
        match &self.value {
            Value::Character(text) | Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_none(&self) -> bool {
        matches!(&self.value, Value::Word(word) if word == "None")
    }
}
