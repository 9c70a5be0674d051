//! Declaring a serde type and its schema together. Each field is written
//! `name: Type = required(kind),` or `name: Type = optional(kind),` under its documentation.

/// The [`Record`](super::Record) that describes some fields.
macro_rules! describe {
    ($name:expr, [$($doc:literal)*], $([$($about:literal)*] $field:ident = $spec:expr,)*) => {
        Record {
            name: $name,
            doc: concat!($($doc),*),
            fields: &[$(
                FieldSpec { name: stringify!($field), doc: concat!($($about),*), ..$spec }
            ),*],
        }
    };
}

/// A struct that is written `(field: value, …)`. Messages call one by the words after `as`.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        struct $name:ident as $noun:literal {
            $($(#[doc = $about:literal])* $field:ident: $type:ty = $spec:expr,)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default)]
        pub(crate) struct $name {
            $($(#[doc = $about])* pub $field: $type,)*
        }

        impl $name {
            pub const RECORD: &Record =
                &describe!($noun, [$($doc)*], $([$($about)*] $field = $spec,)*);
        }

        impl Member for $name {
            fn write<S: serde::ser::SerializeStruct>(
                &self,
                _: &'static str,
                to: &mut S,
            ) -> Result<(), S::Error> {
                $(self.$field.write(stringify!($field), to)?;)*
                Ok(())
            }

            fn fields(&self) -> Vec<Field<()>> {
                [$(self.$field.fields()),*].concat()
            }
        }

        // Not derived, because `ron` writes a struct with a `flatten` field as a map.
        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut fields = serializer.serialize_struct(stringify!($name), 1)?;
                self.write("", &mut fields)?;
                serde::ser::SerializeStruct::end(fields)
            }
        }
    };
}

/// An enum whose variants are written `Name`, `Name(field: value, …)` or `Name(value, …)`.
macro_rules! forms {
    (
        $(#[doc = $doc:literal])*
        enum $name:ident as $noun:literal $(in $static:ident)? {$(
            $(#[doc = $about:literal])*
            $form:ident $({ $($field:ident: $type:ty = $spec:expr),* $(,)? })?,
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Deserialize, Serialize)]
        pub(crate) enum $name {$(
            $(#[doc = $about])*
            $form $({$(
                #[serde(default, skip_serializing_if = "Field::is_absent")]
                $field: $type,
            )*})?,
        )*}

        declare_kind!($name $(in $static)?, Kind::Forms($noun, &[$(
            describe!(stringify!($form), [$($about)*], $($([] $field = $spec,)*)?)
        ),*]));
    };
}

/// Forms that hold others of their own kind need a static, since a constant cannot refer to itself.
macro_rules! declare_kind {
    ($name:ident, $kind:expr) => {
        impl $name {
            pub const KIND: Kind = $kind;
        }
    };
    ($name:ident in $static:ident, $kind:expr) => {
        static $static: Kind = $kind;
    };
}
