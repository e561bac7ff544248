//! Serenity's interactions as the app's requests.

use serenity::all::{
    self as model, ActionRowComponent, AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOptionValue,
    ComponentInteractionDataKind, Interaction, InteractionContext, MessageFlags, ModalInteractionData, PartialChannel,
};

use crate::{
    app::{Action, Attachment, Options, Permissions, Request, Source, User, Value},
    game::{ChannelId, GuildId, MessageId, UserId},
    text::Locale,
};

/// Serenity's kinds of interaction have these fields in common, but no type that says so.
macro_rules! request {
    ($interaction:expr, $origin:expr, $source:expr, $action:expr, $options:expr) => {{
        let interaction = $interaction;
        let (member, (owners, context)) = (interaction.member.as_ref(), $origin);
        Request {
            id: interaction.id.get(),
            user: user(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            channel: ChannelId(interaction.channel_id.get()),
            parent: interaction.channel.as_ref().and_then(parent),
            guild: interaction.guild_id.map(|guild| GuildId(guild.get())),
            locale: Locale::from_tag(&interaction.locale),
            member_permissions: Permissions(member.and_then(|member| member.permissions).map_or(0, |set| set.bits())),
            app_permissions: Permissions(interaction.app_permissions.map_or(u64::MAX, |set| set.bits())),
            is_bot_present: is_bot_present(owners),
            is_bot_dm: context == Some(InteractionContext::BotDm),
            attachment_limit: interaction.attachment_size_limit as usize,
            source: $source.map(source),
            action: $action,
            options: $options,
        }
    }};
}

/// None for a kind of interaction that the bot has no use for.
pub fn request(interaction: &Interaction) -> Option<Request> {
    Some(match interaction {
        Interaction::Command(it) => request!(
            it,
            (&it.authorizing_integration_owners.0, it.context),
            None,
            Action::Command(it.data.name.clone()),
            options(&it.data)
        ),
        Interaction::Autocomplete(it) => {
            request!(
                it,
                (&it.authorizing_integration_owners.0, it.context),
                None,
                Action::Autocomplete,
                options(&it.data)
            )
        }
        Interaction::Component(it) => {
            let picked = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
                _ => None,
            };
            let action = Action::Component(it.data.custom_id.clone(), picked);
            request!(
                it,
                (&it.authorizing_integration_owners.0, it.context),
                Some(&*it.message),
                action,
                Options::default()
            )
        }
        Interaction::Modal(it) => {
            request!(it, (&[], None), it.message.as_deref(), Action::Modal(it.data.custom_id.clone()), fields(&it.data))
        }
        _ => return None,
    })
}

/// Where nothing is said, as for a form, it is assumed.
fn is_bot_present(owners: &[AuthorizingIntegrationOwner]) -> bool {
    owners.is_empty() || owners.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

fn user(user: &model::User, nickname: Option<&str>) -> User {
    User { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).to_owned(), is_bot: user.bot }
}

/// Only a thread's parent is a channel; that of any other is a category.
fn parent(channel: &PartialChannel) -> Option<ChannelId> {
    let is_thread =
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()))
}

fn source(message: &model::Message) -> Source {
    let private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Source { id: MessageId(message.id.get()), private }
}

fn options(data: &CommandData) -> Options {
    let named = data.options.iter().filter_map(|option| Some((option.name.clone(), value(&option.value, data)?)));
    Options(named.chain(target(data)).collect())
}

/// What a context menu was opened on.
fn target(data: &CommandData) -> Option<(String, Value)> {
    let id = data.target_id?;
    Some(match data.resolved.messages.get(&id.to_message_id()) {
        Some(message) => ("text".to_owned(), Value::Text(message.content.clone())),
        None => ("opponent".to_owned(), value(&CommandDataOptionValue::User(id.to_user_id()), data)?),
    })
}

fn value(value: &CommandDataOptionValue, data: &CommandData) -> Option<Value> {
    let resolved = &data.resolved;
    Some(match value {
        CommandDataOptionValue::String(text) | CommandDataOptionValue::Autocomplete { value: text, .. } => {
            Value::Text(text.clone())
        }
        CommandDataOptionValue::Integer(integer) => Value::Integer(*integer),
        CommandDataOptionValue::Boolean(flag) => Value::Flag(*flag),
        CommandDataOptionValue::Channel(channel) => Value::Channel(ChannelId(channel.get())),
        CommandDataOptionValue::User(id) => Value::User(match resolved.users.get(id) {
            Some(found) => user(found, resolved.members.get(id).and_then(|member| member.nick.as_deref())),
            None => User { id: UserId(id.get()), name: id.to_string(), is_bot: false },
        }),
        CommandDataOptionValue::Attachment(id) => {
            let file = resolved.attachments.get(id)?;
            Value::File(Attachment { name: file.filename.clone(), url: file.url.clone(), size: file.size.into() })
        }
        _ => return None,
    })
}

fn fields(data: &ModalInteractionData) -> Options {
    let inputs = data.components.iter().flat_map(|row| &row.components).filter_map(|component| match component {
        ActionRowComponent::InputText(input) => Some((input.custom_id.clone(), Value::Text(input.value.clone()?))),
        _ => None,
    });
    Options(inputs.collect())
}
