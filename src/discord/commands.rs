//! The app's table of commands in Discord's terms.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::{
    app::{COMMANDS, CONTEXT_MENUS, Call, Command, Kind, Parameter},
    text::Locale,
};

/// Neither a category, in which nobody chats, nor a thread, which follows its channel.
const CHANNELS_WITH_CHAT: [ChannelType; 5] =
    [ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Stage, ChannelType::Forum];

pub fn definitions() -> Vec<CreateCommand> {
    COMMANDS.iter().chain(CONTEXT_MENUS).map(definition).collect()
}

fn translations() -> impl Iterator<Item = Locale> {
    Locale::all().filter(|&locale| locale != Locale::ENGLISH)
}

fn definition(command: &Command) -> CreateCommand {
    let named = CreateCommand::new(command.name);
    let label = |named: CreateCommand, locale: Locale| named.name_localized(locale.tag(), command.label(locale));
    let definition = match command.call {
        Call::Slash => slash(named, command),
        Call::OnUser => translations().fold(named.kind(CommandType::User), label),
        Call::OnMessage => translations().fold(named.kind(CommandType::Message), label),
    };
    match command.permissions {
        Some(needed) => definition
            .default_member_permissions(Permissions::from_bits_retain(needed.0))
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild]),
        None => definition
            .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel]),
    }
}

/// Names stay English, so that a command pasted from a board works in every language.
fn slash(named: CreateCommand, command: &Command) -> CreateCommand {
    let definition = named
        .kind(CommandType::ChatInput)
        .description(Command::description(command.name, Locale::ENGLISH))
        .set_options(command.options.iter().map(option).collect());
    translations().fold(definition, |it, locale| {
        it.description_localized(locale.tag(), Command::description(command.name, locale))
    })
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
