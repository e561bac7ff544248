//! The app's table of commands in Discord's terms.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::{
    app::{COMMANDS, Command, Kind, Parameter},
    text::Locale,
};

/// Neither a category, in which nobody chats, nor a thread, which follows its channel.
const CHANNELS_WITH_CHAT: [ChannelType; 5] =
    [ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Stage, ChannelType::Forum];

pub fn definitions() -> Vec<CreateCommand> {
    COMMANDS.iter().map(definition).collect()
}

fn translations() -> impl Iterator<Item = Locale> {
    Locale::all().filter(|&locale| locale != Locale::ENGLISH)
}

/// Names stay English, so that a command pasted from a board works in every language.
fn definition(command: &Command) -> CreateCommand {
    let mut definition = CreateCommand::new(command.name)
        .kind(CommandType::ChatInput)
        .description(Command::description(command.name, Locale::ENGLISH))
        .set_options(command.options.iter().map(option).collect())
        .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel]);
    for locale in translations() {
        definition = definition.description_localized(locale.tag(), Command::description(command.name, locale));
    }
    match command.permissions {
        Some(needed) => definition.default_member_permissions(Permissions::from_bits_retain(needed.0)),
        None => definition,
    }
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let new = |kind| CreateCommandOption::new(kind, parameter.name, parameter.description(Locale::ENGLISH));
    let mut option = match parameter.kind {
        Kind::Text | Kind::OneOf(_) | Kind::Language => new(CommandOptionType::String),
        Kind::Rules => new(CommandOptionType::String).set_autocomplete(true),
        Kind::Integer { min } => new(CommandOptionType::Integer).min_int_value(min),
        Kind::Flag => new(CommandOptionType::Boolean),
        Kind::User => new(CommandOptionType::User),
        Kind::Channel => new(CommandOptionType::Channel).channel_types(CHANNELS_WITH_CHAT.to_vec()),
        Kind::File => new(CommandOptionType::Attachment),
    };
    for locale in translations() {
        option = option.description_localized(locale.tag(), parameter.description(locale));
    }
    for value in parameter.choices() {
        let labels = translations().map(|locale| (locale.tag(), parameter.choice_label(value, locale)));
        option = option.add_string_choice_localized(parameter.choice_label(value, Locale::ENGLISH), value, labels);
    }
    option
}
