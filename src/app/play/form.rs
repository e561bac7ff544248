//! The form in which a move is typed, where there are too many to list.

use super::{board, pad};
use crate::{
    app::{Control, Error, Modal, Options, TextField},
    engine::{Family, IllegalMove, MoveQuery, Position},
    text::{Locale, describe, tr},
};

/// The names of the fields for amounts taken from several heaps: one for each heap that is not empty.
const AMOUNTS: [&str; 5] = ["a", "b", "c", "d", "e"];

/// The heaps that have a field each, if a move may span heaps and a form has room for them all.
fn heaps_with_fields(position: &Position) -> Option<Vec<usize>> {
    let filled: Vec<_> = (0..position.heaps().len()).filter(|&heap| position.heaps()[heap] > 0).collect();
    let spans = matches!(position.rules().family(), Family::Wythoff | Family::Moore(_));
    (spans && filled.len() <= AMOUNTS.len()).then_some(filled)
}

/// The form for a move on one heap, or with `None` on any.
pub fn modal(locale: Locale, control: impl Into<Control>, position: &Position, heap: Option<usize>) -> Modal {
    let family = position.rules().family();
    let field =
        |name, id: &str, placeholder, required| TextField { name, label: tr!(locale, id), placeholder, required };
    let legal = || describe::legal_moves(locale, position.rules()).replace('`', "");
    let parts = || field("to", "form-leave", tr!(locale, "form-leave-example"), false);
    let fields = match (heap, heaps_with_fields(position)) {
        (Some(_), _) if family == Family::Break => vec![field("take", "form-take", legal(), false), parts()],
        (Some(_), _) if family == Family::Staircase => vec![field("take", "form-lower", legal(), true)],
        (Some(_), _) => vec![field("take", "form-take", legal(), true)],
        (None, Some(heaps)) => {
            let amount = |(name, heap): (_, usize)| TextField {
                name,
                label: tr!(locale, "form-take-from", heap = heap + 1),
                placeholder: tr!(locale, "form-take-from-hint", size = position.heaps()[heap]),
                required: false,
            };
            AMOUNTS.into_iter().zip(heaps).map(amount).collect()
        }
        (None, None) if matches!(family, Family::Moore(_)) => {
            vec![field("to", "form-leave-all", board::digits(position.heaps()), true)]
        }
        (None, None) => {
            let heap = field("heap", "form-heap", tr!(locale, "form-heap-hint", heaps = position.heaps().len()), true);
            vec![heap, field("take", "form-take", legal(), false), parts()]
        }
    };
    let title = heap.map_or_else(|| tr!(locale, "form-title"), |heap| pad::heap_name(locale, position, heap));
    Modal::new(control, title, fields)
}

/// A move as it was typed, in a form or as the options of `/move`.
pub struct Typed {
    query: MoveQuery,
    amounts: Vec<Option<u64>>,
}

impl Typed {
    pub fn read(options: &Options, heap: Option<usize>) -> Result<Self, Error> {
        let query = MoveQuery {
            take: options.number("take")?,
            heap: options.number("heap")?.or(heap.map(|heap| (heap as u64).saturating_add(1))),
            to: options.text("to").map(str::to_owned),
        };
        Ok(Self { query, amounts: AMOUNTS.into_iter().map(|name| options.number(name)).collect::<Result<_, _>>()? })
    }

    pub fn query(&self, position: &Position) -> Result<MoveQuery, IllegalMove> {
        let Some(heaps) = heaps_with_fields(position).filter(|_| self.amounts.iter().any(Option::is_some)) else {
            return Ok(self.query.clone());
        };
        let mut left = position.heaps().to_vec();
        for (heap, amount) in heaps.into_iter().zip(&self.amounts) {
            let size = left[heap];
            left[heap] = size.checked_sub(amount.unwrap_or(0)).ok_or(IllegalMove::TooMany { heap, size })?;
        }
        Ok(MoveQuery { to: Some(board::digits(&left)), ..MoveQuery::default() })
    }
}
