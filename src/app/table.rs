//! `/table`: values, losing sizes and period, with a chart, and a CSV file where the message cannot hold them all.

use super::{Context, Embed, Error, File, Message, Reply};
use crate::{
    engine::{Rules, Table},
    render,
    text::{
        Locale,
        table::{self, Room},
        tr,
    },
};

const CHART: &str = "chart.png";
const PAGE_LIMIT: usize = 3500;
const CSV_LIMIT: usize = 8 << 20;
/// No row is shorter than this, so no more rows than the limit allows for need writing.
const SHORTEST_ROW: usize = 4;

pub(super) async fn run(cx: &Context) -> Result<Reply, Error> {
    let to = cx.options().number("to")?.unwrap_or(table::DEFAULT_TO);
    answer(cx, cx.options().rules()?, to).await
}

pub(super) async fn answer(cx: &Context, rules: Rules, to: u64) -> Result<Reply, Error> {
    let asked = rules.clone();
    let table = cx.compute(&rules, move |tables, budget| tables.table(&asked, to, budget)).await?;
    let (locale, file_limit) = (cx.locale, cx.can_attach().then_some(cx.request.attachment_limit.min(CSV_LIMIT)));
    let message = cx.offload(move || message(locale, &rules, to, &table, file_limit)).await??;
    Ok(message.private(cx.wants_private()).into())
}

fn message(locale: Locale, rules: &Rules, to: u64, table: &Table, file_limit: Option<usize>) -> Result<Message, Error> {
    let (mut page, whole) = table::page(locale, rules, to, table, Room::CHAT);
    let mut message = Message::default();
    let mut embed = Embed { title: page.title.clone(), ..Embed::default() };
    if let Some(limit) = file_limit {
        let png = render::chart(table, to).map_err(|error| Error::Fault(error.to_string()))?;
        message = message.file(File::picture(CHART, png, table::alt(locale, to, table)));
        embed.image = Some(CHART.to_owned());
        embed.footer = table::legend(locale, to, table);
        if !whole {
            let (csv, cut) = csv(to, table, limit);
            page.say(if cut {
                tr!(locale, "table-csv-cut", rows = csv.lines().skip(1).count())
            } else {
                tr!(locale, "table-csv")
            });
            message = message.file(File::text("table.csv", csv));
        }
    } else if !whole {
        page.say(tr!(locale, "table-no-csv"));
    }
    Ok(message.embed(Embed { description: page.markdown(PAGE_LIMIT), ..embed }))
}

/// As many whole rows as fit `limit` bytes, and whether any were left out.
fn csv(to: u64, table: &Table, limit: usize) -> (String, bool) {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    table::write_csv(&mut bytes, to, table, limit / SHORTEST_ROW + 1).ok();
    let cut = bytes.len() > limit;
    if cut {
        bytes.truncate(bytes[..limit].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    }
    (String::from_utf8_lossy(&bytes).into_owned(), cut)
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
