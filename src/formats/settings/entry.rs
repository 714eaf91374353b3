//! One option, whatever its type: what the file and the dialogs need to know of it.

use std::any::Any;
use std::iter::{self, Once};
use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::formats::text::{Allowed, Form, FormError};
use crate::i18n::Message;

/// It borrows the option's field.
pub struct Entry<'a> {
    pub row: Row,
    /// The comment above its key.
    pub help: Message,
    pub allowed: Allowed,
    /// `None` is written by leaving the key out.
    pub written: Option<Value>,
    /// Whether it belongs to the computer, and not to each profile.
    pub is_common: bool,
    pub value: Box<dyn Any>,
    pub change: Change<'a>,
}

type Change<'a> = Box<dyn FnOnce(Source) -> Result<(), FormError> + 'a>;

/// Where a new value comes from.
pub enum Source<'a> {
    File(&'a Form),
    Dialog(i64),
    Copy(Box<dyn Any>),
}

/// An option as a dialog shows it.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub key: &'static str,
    pub control: Control,
    pub label: Option<Message>,
    /// Its column and its rank there. With none, it is shown only where a view asks for its key.
    pub place: Option<(Column, u8)>,
    pub choices: Vec<Message>,
    /// A place among the choices, a number, or 0 and 1 for off and on.
    pub value: i64,
    pub least: i64,
    pub most: i64,
    pub stride: i64,
    /// What a stepper shows, if not the bare value.
    pub text: Option<Message>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Control {
    Switch,
    #[default]
    Choice,
    Stepper,
    Slider,
}

/// The lists of rows that the dialogs have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    GeneralLeft,
    GeneralRight,
    Sound,
    SlidingLeft,
    SlidingRight,
    /// Of the Custom game.
    Tools,
}

impl Entry<'_> {
    pub fn common(mut self) -> Self {
        self.is_common = true;
        self
    }

    pub fn row(mut self, column: Column, rank: u8, label: Message) -> Self {
        self.row.place = Some((column, rank));
        self.label(label)
    }

    pub fn label(mut self, label: Message) -> Self {
        self.row.label = Some(label);
        self
    }

    pub fn control(mut self, control: Control, value: i64, range: RangeInclusive<i64>) -> Self {
        (self.row.control, self.row.value) = (control, value);
        (self.row.least, self.row.most) = range.into_inner();
        self.stride(1)
    }

    pub fn slider(mut self) -> Self {
        self.row.control = Control::Slider;
        self
    }

    pub fn stride(mut self, stride: i64) -> Self {
        self.row.stride = stride;
        self
    }

    pub fn text(mut self, text: fn(i64) -> Message) -> Self {
        self.row.text = Some(text(self.row.value));
        self
    }

    /// The field stays as it is if the key is absent or wrong.
    pub fn read(self, form: &Form) -> Result<(), FormError> {
        (self.change)(Source::File(form))
    }

    pub fn set(self, value: i64) {
        (self.change)(Source::Dialog(value)).ok();
    }

    /// From the same option of other settings.
    pub fn copy(self, other: Entry) {
        (self.change)(Source::Copy(other.value)).ok();
    }
}

/// So that a field may have one key or several.
impl IntoIterator for Entry<'_> {
    type Item = Self;
    type IntoIter = Once<Self>;

    fn into_iter(self) -> Once<Self> {
        iter::once(self)
    }
}
