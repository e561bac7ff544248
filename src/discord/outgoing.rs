//! The app's replies as request bodies.
//!
//! Serenity builds the parts. The envelope is ours, since serenity's cannot list files that it does not itself upload.

use serde::Serialize;
use serde_json::json;
use serenity::all::{
    self as model, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags,
};

use super::rest::Body;
use crate::app::{Button, Callback, Deferral, Menu, Message, Modal, Row, Style, TextField};

/// Every field is always sent, so that an edit leaves nothing of the old message and never falls back on Discord's
/// default mentions.
#[derive(Serialize)]
struct Contents<'a> {
    content: &'a str,
    /// The bot makes none, but a message from an earlier release may have some.
    embeds: [(); 0],
    components: Vec<CreateActionRow>,
    attachments: Vec<ListedFile<'a>>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Serialize)]
struct ListedFile<'a> {
    id: usize,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Response<T> {
    #[serde(rename = "type")]
    kind: u8,
    data: T,
}

/// The first answer to an interaction.
pub fn callback(callback: Callback<'_>) -> Body<'_> {
    match callback {
        Callback::Post { message, .. } => {
            Body::json(&Response { kind: 4, data: new_contents(message) }).with(&message.files)
        }
        Callback::Defer(Deferral::Public) => Body::json(&json!({ "type": 5, "data": {} })),
        Callback::Defer(Deferral::Private) => {
            Body::json(&json!({ "type": 5, "data": { "flags": MessageFlags::EPHEMERAL } }))
        }
        Callback::Defer(Deferral::Silent) => Body::json(&json!({ "type": 6 })),
        Callback::Update(message) => Body::json(&Response { kind: 7, data: contents(message) }).with(&message.files),
        Callback::Choices(choices) => {
            let choices: Vec<_> = choices.iter().map(|it| json!({ "name": it.label, "value": it.value })).collect();
            Body::json(&json!({ "type": 8, "data": { "choices": choices } }))
        }
        Callback::Modal(form) => Body::json(&Response { kind: 9, data: modal(form) }),
    }
}

pub fn follow_up(message: &Message) -> Body<'_> {
    Body::json(&new_contents(message)).with(&message.files)
}

/// A message in the bot's own name.
pub fn post(message: &Message, nonce: u64) -> Body<'_> {
    #[derive(Serialize)]
    struct Post<'a> {
        #[serde(flatten)]
        contents: Contents<'a>,
        nonce: String,
        enforce_nonce: bool,
    }
    Body::json(&Post { contents: contents(message), nonce: nonce.to_string(), enforce_nonce: true })
        .with(&message.files)
}

pub fn edit(message: &Message) -> Body<'_> {
    Body::json(&contents(message)).with(&message.files)
}

/// Only a new message can choose who sees it.
fn new_contents(message: &Message) -> Contents<'_> {
    Contents { flags: message.private.then_some(MessageFlags::EPHEMERAL), ..contents(message) }
}

fn contents(message: &Message) -> Contents<'_> {
    let files = message.files.iter().enumerate();
    let pinged = message.pings.iter().filter(|user| user.0 != 0).map(|user| model::UserId::new(user.0));
    Contents {
        content: &message.text,
        embeds: [],
        components: message.rows.iter().map(row).collect(),
        attachments: files
            .map(|(id, it)| ListedFile { id, filename: &it.name, description: it.alt.as_deref() })
            .collect(),
        allowed_mentions: CreateAllowedMentions::new().users(pinged),
        flags: None,
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(list) => CreateActionRow::SelectMenu(menu(list)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.custom_id).label(&button.label).style(style).disabled(button.disabled)
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let options = menu.choices.iter().map(|choice| CreateSelectMenuOption::new(&choice.label, &choice.value)).collect();
    CreateSelectMenu::new(&menu.custom_id, CreateSelectMenuKind::String { options }).placeholder(&menu.placeholder)
}

fn modal(modal: &Modal) -> CreateModal {
    CreateModal::new(&modal.custom_id, &modal.title).components(modal.fields.iter().map(text_input).collect())
}

fn text_input(field: &TextField) -> CreateActionRow {
    let input = CreateInputText::new(InputTextStyle::Short, &field.label, field.name).required(field.required);
    CreateActionRow::InputText(if field.placeholder.is_empty() { input } else { input.placeholder(&field.placeholder) })
}
