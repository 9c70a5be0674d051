//! RON values that remember where in the text they stand.

use std::ops::Range;

pub(super) struct Node {
    /// Byte offsets into the source.
    pub span: Range<usize>,
    pub value: Value,
}

/// `Some(x)` is simply `x` here.
pub(super) enum Value {
    Text(String),
    Integer(i64),
    /// A character, or a number that is not whole. No field takes one.
    Other(&'static str),
    /// A bare name, such as `Roll`, `true` or `None`.
    Word(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
    /// `(field: value, …)`, whatever name stands before it. Each key is a [`Value::Word`].
    Record(Vec<(Node, Node)>),
    /// `Name(value, …)`. The name is empty if there is none.
    Tuple(String, Vec<Node>),
}

impl Node {
    /// What sort of value this is, for a message.
    pub fn describe(&self) -> &'static str {
        match self.value {
            Value::Text(_) => "a string",
            Value::Integer(_) => "a number",
            Value::Other(what) => what,
            Value::Word(_) => "a bare word",
            Value::List(_) => "a list",
            Value::Map(_) => "a map in braces",
            Value::Record(_) => "fields in parentheses",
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

    pub fn is_none(&self) -> bool {
        matches!(&self.value, Value::Word(word) if word == "None")
    }
}
