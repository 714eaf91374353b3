//! What is wrong with a game code.

use crate::game::{CodeError, modes};
use crate::i18n::{Message, msg};

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::UnknownFamily => {
                let ranked = modes::FAMILIES.iter().filter(|family| family.is_ranked());
                let keys: Vec<_> = ranked.map(|family| family.key).collect();
                let (last, others) = keys.split_last().unwrap_or((&"", &[]));
                msg!(
                    "A game code starts with {} or {}, as in classic-481516.",
                    others.join(", "),
                    *last
                )
            }
            CodeError::Unfit(family) => (family.code_advice)(),
            CodeError::Seed(mode) => msg!(
                "A game code ends with a number from 0 to 999999999, as in {}-2026.",
                mode.to_string()
            ),
        }
    }
}
