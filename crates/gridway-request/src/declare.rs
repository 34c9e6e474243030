//! The macros in which options, keys, calls and answers are declared. Their doc comments become
//! every language's help.

/// Joins the lines of a doc comment. A page's download carries none.
macro_rules! help {
    ($($line:literal)*) => {
        if cfg!(target_family = "wasm") { "" } else { concat!($($line),*).trim_ascii() }
    };
}

/// Declares options. Each sets one or more of the engine's builders, and every call that makes one
/// of those takes it.
macro_rules! options {
    ($list:ident; $(
        $(#[doc = $help:literal])+
        $name:ident: $kind:expr, for $($target:ty),+ => |$builder:ident, $value:ident| $set:expr;
    )*) => {
        pub static $list: &[$crate::Key] = &[$($crate::Key {
            sets: |target| $(target == std::any::TypeId::of::<$target>())||+,
            set: |slot, $value| {
                $(if let Some(slot) = slot.downcast_mut::<Option<$target>>()
                    && let Some($builder) = slot.take()
                {
                    *slot = Some($set);
                })+
                Ok(())
            },
            ..$crate::Key::new(stringify!($name), $kind, help!($($help)+)).optional()
        }),*];
    };
}

/// Declares keys that a call reads for itself.
#[macro_export]
macro_rules! keys {
    ($($(#[doc = $help:literal])+ $item:ident = $name:ident: $kind:expr;)*) => {$(
        pub const $item: $crate::Key = $crate::Key::new(
            stringify!($name),
            const { $kind },
            if cfg!(target_family = "wasm") { "" } else { concat!($($help),+).trim_ascii() },
        );
    )*};
}

/// Declares the keys of a call or a record: `(ARGUMENTS; OWN_OPTIONS) with [Builders]`.
#[macro_export]
macro_rules! form {
    (($($argument:expr),* $(; $($option:expr),+)?) $(with [$($target:ty),+])?) => {
        $crate::Form {
            arguments: &[$($argument),*],
            options: &[$($($option.optional()),+)?],
            takes: |_key| false $($(|| _key.is_for::<$target>())+)?,
        }
    };
}

/// Declares calls on a grid, or with `of CLASS` on an answer that is kept. `as "key"` names the
/// answer in `batch`, if it is not an object already.
macro_rules! calls {
    ($list:ident $(of $class:path)?; $($calls:tt)*) => {
        calls!(@each $list, [$(&$class),*].first().copied(); $($calls)*);
    };
    (@each $list:ident, $owner:expr; $(
        $(#[doc = $help:literal])+
        $item:ident = $style:ident $name:ident $keys:tt $(with $targets:tt)?
            $(as $label:literal)? -> $gives:expr, $run:expr;
    )*) => {
        $(pub static $item: $crate::Call = $crate::Call {
            name: stringify!($name),
            help: help!($($help)+),
            owner: $owner,
            style: $crate::Style::$style,
            form: $crate::form!($keys $(with $targets)?),
            label: [$($label,)? stringify!($name)][0],
            gives: $gives,
            run: $run,
        };)*
        pub static $list: &[&$crate::Call] = &[$(&$item),*];
    };
}

/// Declares answers that are plain data, each read from one of the engine's types. The parts that
/// the choice after `include` names are given only on request.
macro_rules! answers {
    ($list:ident; $(
        $(#[doc = $help:literal])+
        $item:ident = $name:ident($this:ident: $source:ty) $(include $on_request:path)? {
            $($(#[doc = $part_help:literal])+ $part:ident: $kind:expr => $get:expr;)+
        }
    )*) => {
        $(pub static $item: $crate::Class = $crate::Class {
            name: stringify!($name),
            help: help!($($help)+),
            on_request: [$(&$on_request),*].first().copied(),
            parts: &[$($crate::Part {
                name: stringify!($part),
                help: help!($($part_help)+),
                kind: $kind,
                get: |object| {
                    let $this: &$source = object.get();
                    $crate::Value::from($get)
                },
            }),+],
        };)*
        pub static $list: &[&$crate::Class] = &[$(&$item),*];
    };
}

/// Declares answers that are kept, to be asked further through calls of their own.
macro_rules! kept {
    ($list:ident; $($(#[doc = $help:literal])+ $item:ident = $name:ident;)*) => {
        $(pub static $item: $crate::Class = $crate::Class {
            name: stringify!($name),
            help: help!($($help)+),
            on_request: None,
            parts: &[],
        };)*
        pub static $list: &[&$crate::Class] = &[$(&$item),*];
    };
}

/// Declares the sets of words that options take and answers give.
macro_rules! choices {
    ($($(#[doc = $help:literal])+ $item:ident = $name:ident [$($word:literal),+ $(,)?];)*) => {
        $(pub static $item: $crate::Choice = $crate::Choice {
            name: stringify!($name),
            help: help!($($help)+),
            words: &[$($word),+],
        };)*
        pub static ALL: &[&$crate::Choice] = &[$(&$item),*];
    };
}
