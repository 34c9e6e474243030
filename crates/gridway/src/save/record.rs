//! Declares the records of a save, laid out as `borsh` lays out structs and enums. Its own derive
//! would add two parsers to every game's build, and would leave a variant's number unstated.

macro_rules! record {
    ($(#[$doc:meta])* $vis:vis struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        $vis struct $name {
            $($(#[$field_doc])* $field: $type,)*
        }

        impl borsh::BorshSerialize for $name {
            fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
                borsh::BorshSerialize::serialize(&($(&self.$field,)*), writer)
            }
        }

        impl borsh::BorshDeserialize for $name {
            fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
                let ($($field,)*) = borsh::BorshDeserialize::deserialize_reader(reader)?;
                Ok(Self { $($field,)* })
            }
        }
    };
    ($(#[$doc:meta])* $vis:vis enum $name:ident { $($number:literal => $variant:ident $(($($value:ident: $type:ty),*))?,)* }) => {
        $(#[$doc])*
        $vis enum $name {
            $($variant $(($($type),*))?,)*
        }

        impl borsh::BorshSerialize for $name {
            fn serialize<W: std::io::Write>(&self, writer: &mut W) -> std::io::Result<()> {
                match self {
                    $(Self::$variant $(($($value),*))? => {
                        borsh::BorshSerialize::serialize(&(u8::to_le_bytes($number), $($($value,)*)?), writer)
                    })*
                }
            }
        }

        impl borsh::BorshDeserialize for $name {
            fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
                match <u8 as borsh::BorshDeserialize>::deserialize_reader(reader)? {
                    $($number => Ok(Self::$variant $(($(<$type as borsh::BorshDeserialize>::deserialize_reader(reader)?),*))?),)*
                    other => Err(std::io::Error::other(format!("there is no {} {other}", stringify!($name)))),
                }
            }
        }
    };
}
pub(crate) use record;
