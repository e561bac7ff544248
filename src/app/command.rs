//! What a command declares: its options, its handler and its controls.

use futures_util::future::BoxFuture;

use super::{Context, Parameter, Permissions, Reply, Result, id::ControlId, quota::Allowance};
use crate::text::{Locale, tr};

pub type Handling<'a> = BoxFuture<'a, Result<Reply>>;

/// How a command is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Slash,
    /// From a person's context menu. They arrive as the option `opponent`.
    OnUser,
    /// From a message's context menu. Its content arrives as the option `text`.
    OnMessage,
}

/// One that needs permissions is for servers. Any other works in DMs too, installed on a server or on a user.
pub struct Command {
    pub name: &'static str,
    pub call: Call,
    pub options: &'static [Parameter],
    /// What a member needs in order to use it.
    pub permissions: Option<Permissions>,
    pub(super) always_private: bool,
    pub(super) allowance: Allowance,
    /// It works even in a channel that the server has closed to the bot.
    pub(super) anywhere: bool,
    pub(super) run: fn(&Context) -> Handling<'_>,
    pub(super) controls: &'static [Route],
}

/// `command!("name", [OPTIONS], handler, [Controls])`, where the handler is an
/// `async fn(&Context) -> Result<Reply>`. Other fields are changed with `Command { .., ..command!(…) }`.
macro_rules! command {
    ($name:literal, [$($option:expr),*], $run:expr $(, [$($control:ty),*])?) => {
        $crate::app::Command {
            name: $name,
            call: $crate::app::Call::Slash,
            options: &[$($option.parameter),*],
            permissions: None,
            always_private: false,
            allowance: $crate::app::quota::Allowance::Commands,
            anywhere: false,
            run: |cx| {
                let run = $run;
                Box::pin(run(cx))
            },
            controls: &[$($(<$control as $crate::app::command::Control>::ROUTE),*)?],
        }
    };
}
pub(crate) use command;

impl Command {
    /// For commands that carry on a game, which a closed channel or a spent quota must not strand.
    pub(super) const fn in_game(self) -> Self {
        Self { allowance: Allowance::Moves, anywhere: true, ..self }
    }

    /// What a context menu calls it.
    pub fn label(&self, locale: Locale) -> String {
        tr!(locale, if self.call == Call::OnUser { "menu-challenge" } else { "menu-solve" })
    }

    pub fn description(name: &str, locale: Locale) -> String {
        tr!(locale, &format!("command-{name}"))
    }
}

/// What a kind of button, menu or form does.
pub trait Control: ControlId + 'static {
    const ROUTE: Route = Route {
        prefix: Self::PREFIX,
        open: |text, cx| Self::read(text).map(|control| (control.begins(), Box::pin(control.run(cx)) as _)),
    };

    /// Whether it begins something new, as a command does, rather than carrying on with what a message holds.
    fn begins(&self) -> bool {
        false
    }

    fn run(self, cx: &Context) -> impl Future<Output = Result<Reply>> + Send;
}

/// A [`Control`] without its type, so that one list can hold every kind.
pub struct Route {
    pub prefix: &'static str,
    /// Reads the rest of an id, and gives [`Control::begins`] and [`Control::run`].
    pub open: for<'a> fn(&str, &'a Context) -> Option<(bool, Handling<'a>)>,
}
