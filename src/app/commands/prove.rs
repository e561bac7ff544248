//! `/prove`: a game's theorem with buttons for its code, or the fate of a claim with a button to play its counterexample.

use crate::{
    app::{
        pages,
        play::{
            guard,
            setup::{self, Setup, Start},
        },
        prelude::*,
    },
    engine::{
        Language, Position,
        inquiry::{Finding, Inquiry, Judgement},
    },
    game::{Level, MOST_HEAPS, Seat},
    text,
};

/// Longer code goes in a file.
const LONGEST_BLOCK: usize = 1900;

const HEAP_COUNT: Opt<Number> = Opt::number("heaps", 1, "option-prove-heaps");
const CLAIM: Opt<String> = Opt::text("claim", Kind::Text, "option-prove-claim");

pub const COMMAND: Command = command!("prove", [RULES, CLAIM, HEAP_COUNT, MISERE, PRIVATE], run, [Emit, Refute]);

id! {
    /// The position has the rules and the number of heaps.
    enum Emit = "emit" { Python(game: PositionId) = "python", Cpp(game: PositionId) = "cpp" }
}
id! {
    /// Whoever presses it has the side that the claim gives the win.
    enum Refute = "refute" { First(start: PositionId) = "first", Second(start: PositionId) = "second" }
}

/// What a reply offers next.
enum Offer {
    Code(Position),
    /// With whether it is lost.
    Game(Position, bool),
}

async fn run(cx: &Context) -> Result<Reply> {
    let (locale, can_attach) = (cx.locale, cx.can_attach());
    let rules = cx.parse(Options::rules).await??;
    let (heaps, claim) = (cx.request.options.get(&HEAP_COUNT).transpose()?, cx.request.options.get(&CLAIM));
    let asked = rules.clone();
    let reading = cx.app.solver.offload(cx.user(), move || Inquiry::new(asked, heaps, claim.as_deref()));
    let inquiry =
        reading.await?.map_err(|error| Error::Refused(text::prove::mistake(locale, &error, str::to_owned)))?;

    guard::check_rules(cx, &rules).await?;
    let proving = cx.compute(Purpose::Question, Some(&rules), move |tables, budget| {
        let finding = tables.prove(&inquiry, budget)?;
        let offer = match &finding {
            Finding::Judgement(failure @ Judgement::Fails(..)) => {
                return Err(Error::Refused(text::prove::judged(locale, &inquiry, failure)));
            }
            Finding::Judgement(Judgement::Refuted(wrong)) if !wrong.is_over && inquiry.heaps <= MOST_HEAPS => {
                wrong.position.clone().map(|position| Offer::Game(position, wrong.is_lost))
            }
            Finding::Statement(_) if tables.emit(&inquiry, &finding, Language::Python, budget)?.is_some() => {
                Position::new(inquiry.rules.clone(), vec![1; inquiry.heaps]).ok().map(Offer::Code)
            }
            _ => None,
        };
        let pages = text::prove::pages(locale, &inquiry, &finding, str::to_owned);
        Ok((pages::together(locale, &pages, can_attach), offer))
    });
    let (mut messages, offer) = proving.await?;
    // The first has the answer.
    messages[0] = std::mem::take(&mut messages[0]).buttons(buttons(cx, offer).await);
    Ok(Reply::series(messages, cx.wants_private()))
}

/// The answer stands without its buttons, so a store that cannot keep their position costs only them.
async fn buttons(cx: &Context, offer: Option<Offer>) -> Vec<Button> {
    let Some(offer @ (Offer::Code(position) | Offer::Game(position, _))) = &offer else { return Vec::new() };
    let id = PositionId::new(cx, position).await;
    let Ok(id) = id.inspect_err(|error| tracing::warn!(%error, "a theorem went without its buttons")) else {
        return Vec::new();
    };
    let play = match offer {
        Offer::Code(_) => return vec![Emit::Python(id.clone()).button("Python"), Emit::Cpp(id).button("C++")],
        Offer::Game(_, true) => Refute::First(id).button(tr!(cx.locale, "prove-play-first")),
        Offer::Game(_, false) => Refute::Second(id).button(tr!(cx.locale, "prove-play-second")),
    };
    vec![play.style(Style::Primary)]
}

impl Control for Emit {
    fn begins(&self) -> bool {
        true
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        cx.defer_as(Deferral::Private);
        let (game, language, tag, file) = match self {
            Self::Python(game) => (game, Language::Python, "python", "lost.py"),
            Self::Cpp(game) => (game, Language::Cpp, "cpp", "lost.cpp"),
        };
        let game = game.position(cx).await?;
        guard::check_rules(cx, game.rules()).await?;
        let inquiry =
            Inquiry::new(game.rules().clone(), Some(game.heaps().len() as u64), None).map_err(|_| Error::Expired)?;
        let (locale, limit) = (cx.locale, if cx.can_attach() { cx.request.attachment_limit } else { 0 });
        let writing = cx.compute(Purpose::Question, Some(game.rules()), move |tables, budget| {
            let finding = tables.prove(&inquiry, budget)?;
            Ok(match tables.emit(&inquiry, &finding, language, budget)? {
                None => Message::new(tr!(locale, "prove-nothing")),
                Some(code) if code.len() <= LONGEST_BLOCK => Message::new(format!("```{tag}\n{code}```")),
                Some(code) if code.len() <= limit => Message::default().file(File::text(file, code)),
                Some(_) => Message::new(tr!(locale, "prove-no-file", command = format!("`nimbot prove --emit {tag}`"))),
            })
        });
        Ok(writing.await?.private(true).into())
    }
}

impl Control for Refute {
    fn begins(&self) -> bool {
        true
    }

    async fn run(self, cx: &Context) -> Result<Reply> {
        let (start, seat) = match self {
            Self::First(start) => (start, Seat::Opener),
            Self::Second(start) => (start, Seat::Follower),
        };
        let setup = Setup::against_bot(cx, Start::Given(start.position(cx).await?), Some(Level::Perfect));
        setup::begin(cx, Setup { seat: Some(seat), ..setup }).await
    }
}
