//! What the bot says. Commands build replies freely; `fit` brings them within Discord's limits.

use crate::game::UserId;

pub const BUTTONS_IN_ROW: usize = 5;
pub const MENU_LENGTH: usize = 25;

/// The answer to a request.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message.
    New(Message),
    /// New messages, for what is too long for one. A user install allows six at most.
    Series(Vec<Message>),
    /// Replaces the message whose control was used. After a command it is a new message.
    Update(Message),
    /// A form. Discord takes none after a deferral, so do nothing slow first.
    Modal(Modal),
    /// Suggestions for the option that is being typed.
    Choices(Vec<Choice>),
    /// The command has already said everything.
    Done,
}

impl From<Message> for Reply {
    fn from(message: Message) -> Self {
        Self::New(message)
    }
}

impl Reply {
    pub fn series(messages: Vec<Message>, private: bool) -> Self {
        Self::Series(messages.into_iter().map(|message| message.private(private)).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub files: Vec<File>,
    pub rows: Vec<Row>,
    /// Seen by the asker alone. An update keeps the visibility of the message that it replaces.
    pub private: bool,
    /// The only users whom a mention in `text` may notify.
    pub pings: Vec<UserId>,
}

impl Message {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn private(self, private: bool) -> Self {
        Self { private, ..self }
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Adds buttons on rows of their own, five to a row.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.rows.push(Row::Buttons(buttons.by_ref().take(BUTTONS_IN_ROW).collect()));
        }
        self
    }

    pub fn menu(mut self, menu: Menu) -> Self {
        self.rows.push(Row::Menu(menu));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// What a screen reader says for it.
    pub alt: Option<String>,
}

impl File {
    pub fn text(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), bytes: text.into_bytes(), alt: None }
    }

    pub fn picture(name: &str, png: Vec<u8>, alt: String) -> Self {
        Self { name: name.to_owned(), bytes: png, alt: Some(alt) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub custom_id: String,
    pub label: String,
    pub style: Style,
    pub disabled: bool,
}

/// Numbered as Discord numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Secondary = 2,
    Success = 3,
    Danger = 4,
}

impl Button {
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

/// A list from which the user picks one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub custom_id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
}

impl Menu {
    pub fn new(custom_id: String, placeholder: String, choices: Vec<Choice>) -> Self {
        Self { custom_id, placeholder, choices }
    }
}

/// An entry of a menu, or a suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    /// At most 100 characters: a longer one cannot be shortened, so its choice is left out.
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    pub fields: Vec<TextField>,
}

/// One line of text in a form. It comes back as the option called `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    pub name: &'static str,
    pub label: String,
    pub placeholder: String,
    pub required: bool,
}
