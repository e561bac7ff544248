//! What came of a user's action.

use std::{fmt, ops::Deref};

use nimbot::emulator::{Control, Emulator, File, Interaction, Message, Modal};

use super::wait_for;

/// A message as it stood when the bot sent or edited it. It is empty if the bot opened a modal instead.
#[derive(Clone)]
pub struct Reply {
    message: Message,
    /// The interaction, and which of its messages this is.
    origin: Option<(Interaction, usize)>,
    discord: Emulator,
}

impl Deref for Reply {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{}\ncontrols: {:?}", self.text(), self.labels())
    }
}

impl Reply {
    pub(super) fn new(discord: &Emulator, interaction: Interaction, index: usize) -> Self {
        let message = interaction.shown.get(index).cloned().unwrap_or_default();
        Self { message, origin: Some((interaction, index)), discord: discord.clone() }
    }

    pub(super) fn found(discord: &Emulator, message: Message) -> Self {
        Self { message, origin: None, discord: discord.clone() }
    }

    #[track_caller]
    pub fn interaction(&self) -> &Interaction {
        &self.origin.as_ref().expect("the message came as a reply").0
    }

    pub fn was_deferred(&self) -> bool {
        self.interaction().deferred
    }

    /// The form that the bot opened, if it did.
    pub fn modal(&self) -> Option<&Modal> {
        self.origin.as_ref()?.0.modal.as_ref()
    }

    /// Waits for the next message that the same interaction sends or edits.
    #[track_caller]
    pub fn followup(&self) -> Self {
        let (id, next) = (self.interaction().id, self.origin.as_ref().map_or(0, |(_, index)| index + 1));
        let interaction = wait_for(&self.discord, "a follow-up", |state| {
            state.interaction(id).filter(|interaction| interaction.shown.len() > next).cloned()
        });
        Self::new(&self.discord, interaction, next)
    }

    /// The message that pings whom this one names. An edit cannot, so after a deferral it is the next one.
    #[track_caller]
    pub fn ping(&self) -> Self {
        if self.was_deferred() { self.followup() } else { self.clone() }
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|control| control.label).collect()
    }

    /// The control of a kind with exactly this label, or else the only one whose label has it.
    #[track_caller]
    pub(super) fn control(&self, label: &str, is_of_kind: fn(&Control) -> bool) -> Control {
        let mut fitting: Vec<_> =
            self.controls().into_iter().filter(|it| is_of_kind(it) && it.label.contains(label)).collect();
        if fitting.iter().any(|control| control.label == label) {
            fitting.retain(|control| control.label == label);
        }
        assert_eq!(fitting.len(), 1, "{label:?} must name one control of {self:?}");
        fitting.remove(0)
    }

    /// The attached file whose name ends so.
    #[track_caller]
    pub fn file(&self, ending: &str) -> &File {
        let found = self.files.iter().find(|file| file.name.ends_with(ending));
        found.unwrap_or_else(|| panic!("no {ending} file on {self:?}"))
    }

    /// The rest of the first line that has `start`.
    #[track_caller]
    pub fn line_after(&self, start: &str) -> String {
        let rest = self.text().lines().find_map(|line| Some(line.split_once(start)?.1.to_owned()));
        rest.unwrap_or_else(|| panic!("no {start:?} in {self:?}"))
    }

    #[track_caller]
    pub fn assert_has(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    pub fn assert_lacks(&self, text: &str) -> &Self {
        assert!(!self.text().contains(text), "{text:?} is in {self:?}");
        self
    }

    #[track_caller]
    pub fn assert_private(&self) -> &Self {
        assert!(self.is_private(), "everyone sees {self:?}");
        self
    }

    #[track_caller]
    pub fn assert_public(&self) -> &Self {
        assert!(!self.is_private(), "only the asker sees {self:?}");
        self
    }
}
