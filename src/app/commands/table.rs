//! `/table`: values, losing sizes and period, with a chart, and a CSV file where the message cannot hold them all.

use std::io::Cursor;

use crate::{
    app::{pages, play::guard, prelude::*},
    engine::{Rules, Table, pattern::Pattern},
    render,
    text::table::{self, Room},
};

const CHART: &str = "chart.png";
const CSV_LIMIT: usize = 8 << 20;
/// The memory that is kept back from the table: for drawing its chart, and then for its CSV beside that picture.
const SHOWING_BYTES: usize = CSV_LIMIT + (1 << 20);

const TO: Opt<Number> = Opt::number("to", 0, "option-table-to");
const HEAP_COUNT: Opt<Number> = Opt::number("heaps", 1, "option-table-heaps");

pub const COMMAND: Command = command!("table", [RULES, TO, HEAP_COUNT, MISERE, PRIVATE], run);

async fn run(cx: &Context) -> Result<Reply> {
    let to = cx.request.options.get(&TO).transpose()?.unwrap_or(table::DEFAULT_TO);
    let rules = cx.parse(Options::rules).await??;
    let heaps = cx.request.options.get(&HEAP_COUNT).transpose()?;
    let heaps = heaps.map(|asked| table::heap_count(cx.locale, &rules, asked)).transpose().map_err(Error::Refused)?;
    answer(cx, &rules, heaps, to).await
}

pub async fn answer(cx: &Context, rules: &Rules, heaps: Option<usize>, to: u64) -> Result<Reply> {
    guard::check_rules(cx, rules).await?;
    let (locale, file_limit) = (cx.locale, cx.can_attach().then_some(cx.request.attachment_limit.min(CSV_LIMIT)));
    let asked = rules.clone();
    let showing = cx.compute(Purpose::Question, Some(rules), move |tables, budget| {
        let (table, formula) = tables.table_with_pattern(&asked, heaps, to, &budget.less(SHOWING_BYTES))?;
        messages(locale, &asked, to, &table, formula.as_ref(), file_limit)
    });
    Ok(Reply::series(showing.await?, cx.wants_private()))
}

fn messages(
    locale: Locale,
    rules: &Rules,
    to: u64,
    table: &Table,
    formula: Option<&Pattern>,
    file_limit: Option<usize>,
) -> Result<Vec<Message>> {
    let (mut page, whole) = table::page(locale, rules, to, table, formula, Room::CHAT);
    let (mut files, mut legend) = (Vec::new(), String::new());
    if let Some(limit) = file_limit {
        let png = render::chart(table, to).map_err(|error| Error::Fault(error.to_string()))?;
        files.push(File::picture(CHART, png, table::alt(locale, to, table)));
        legend = table::legend(locale, to, table);
        if !whole {
            let (csv, cut) = csv(to, table, limit);
            page.say(if cut {
                tr!(locale, "table-csv-cut", rows = csv.lines().skip(1).count())
            } else {
                tr!(locale, "table-csv")
            });
            files.push(File::text("table.csv", csv));
        }
    } else if !whole {
        page.say(tr!(locale, "table-no-csv"));
    }
    let parts = pages::split(locale, &page, &legend);
    let mut messages: Vec<_> = parts.iter().map(|part| pages::titled(&part.title, &part.markdown(), "")).collect();
    if let (Some(message), Some(part)) = (messages.last_mut(), parts.last()) {
        *message = Message { files, ..pages::titled(&part.title, &part.markdown(), &legend) };
    }
    Ok(messages)
}

/// As many whole rows as fit `limit` bytes, and whether any were left out.
fn csv(to: u64, table: &Table, limit: usize) -> (String, bool) {
    let mut out = Cursor::new(vec![0; limit].into_boxed_slice());
    let cut = table::write_csv(&mut out, to, table, usize::MAX).is_err();
    let written = out.position() as usize;
    let mut bytes = out.into_inner().into_vec();
    bytes.truncate(bytes[..written].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    bytes.shrink_to_fit();
    (String::from_utf8(bytes).unwrap_or_default(), cut)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Tables};

    #[test]
    fn a_csv_that_is_too_long_ends_on_a_whole_row() {
        let table = Tables::new().table(&Rules::default(), 2, &Budget::default()).unwrap();
        assert_eq!(csv(2, &table, 38), ("heap,grundy,outcome\n0,0,L\n1,1,W\n2,2,W\n".to_owned(), false));
        assert_eq!(csv(2, &table, 37), ("heap,grundy,outcome\n0,0,L\n1,1,W\n".to_owned(), true));
    }
}
