//! The campaign in play: carrying out the camp's orders, saving after each, and going to battle.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Fixture, Stage, Start,
    keeping::Saves,
    notice::Notice,
    screens::{Go, Screen},
    theme::ButtonApp,
};
use crate::{
    campaign::{CampOrder, Journey, Kept},
    ecs::CurrentRecord,
    record::{Save, Series},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Command>()
        .add_buttons::<SetOut>()
        .add_systems(OnEnter(Screen::Title), put_away)
        .add_systems(OnEnter(Screen::Saves), put_away)
        .add_systems(OnEnter(Screen::Choice), put_away)
        .add_systems(
            Update,
            (set_out, obey.run_if(resource_exists::<Campaigning>)).chain().in_set(Stage::Order),
        );
}

#[derive(Resource, Clone)]
pub(super) struct Campaigning {
    pub journey: Journey,
    series: Series,
    /// Whether the files are behind the journey, since a write failed.
    has_unsaved: bool,
    /// Whether the player has been held back from leaving, on that account.
    was_held_back: bool,
    /// Whether there is story that the player has not been shown.
    pub has_news: bool,
}

#[derive(Message, Clone, Copy)]
pub(super) struct Command(pub CampOrder);

/// Begins a journey, or takes one up again.
#[derive(Message, Clone)]
pub(super) struct SetOut {
    pub journey: Journey,
    /// Its files, if it has any.
    pub series: Option<Series>,
    pub notice: Option<String>,
}

impl SetOut {
    pub fn again(kept: &Kept, series: &Series) -> Self {
        let Kept { journey, notice } = kept.clone();
        Self { journey, series: Some(series.clone()), notice }
    }
}

impl Campaigning {
    pub fn keep(&mut self, saves: &Saves) -> Result<PathBuf, String> {
        self.has_unsaved = true;
        let shelf = saves.0.as_ref().ok_or_else(|| say!("saves-nowhere"))?;
        let path = self.journey.shelve(shelf, &self.series).map_err(|error| error.to_string())?;
        (self.has_unsaved, self.was_held_back) = (false, false);
        Ok(path)
    }

    /// The way to wherever the journey now is.
    fn way(&self) -> Go {
        self.journey.battle().map_or(Go::To(Screen::Camp), |record| {
            let (level, bots) = (record.level().clone(), self.journey.players());
            let save = Save { record: record.clone(), players: bots, notice: None };
            Go::Begin(match record.len() {
                0 => Start::Fresh(Fixture { level, modules: None, bots, seed: record.seed() }),
                _ => Start::Resume(Box::new(save), None),
            })
        })
    }
}

/// Leaves the camp, after another try at any save that failed. If that fails too, the player is
/// held back once.
pub(super) fn leave(
    In(request): In<Go>,
    (mut campaigning, saves): (ResMut<Campaigning>, Res<Saves>),
    (mut screen, mut exit): (ResMut<NextState<Screen>>, MessageWriter<AppExit>),
    mut notices: MessageWriter<Notice>,
) {
    match (campaigning.has_unsaved.then(|| campaigning.keep(&saves)), request) {
        (Some(Err(why)), _) if !campaigning.was_held_back => {
            campaigning.was_held_back = true;
            notices.write(Notice::Warning(say!("camp-unsaved", why = why)));
        }
        (_, Go::To(next)) => screen.set(next),
        _ => _ = exit.write(AppExit::Success),
    }
}

fn put_away(mut commands: Commands) {
    commands.remove_resource::<Campaigning>();
}

fn set_out(
    mut requests: MessageReader<SetOut>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if let Some(SetOut { journey, series, notice }) = requests.read().last().cloned() {
        let series = series.unwrap_or_else(|| Series::new(&journey.campaign().name));
        let campaigning = Campaigning {
            journey,
            series,
            has_unsaved: false,
            was_held_back: false,
            has_news: true,
        };
        go.write(campaigning.way());
        notices.write_batch(notice.map(Notice::Warning));
        commands.insert_resource(campaigning);
    }
}

pub(super) fn obey(
    mut orders: MessageReader<Command>,
    mut campaigning: ResMut<Campaigning>,
    (saves, record): (Res<Saves>, Option<Res<CurrentRecord>>),
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    for &Command(order) in orders.read() {
        let journey = &mut campaigning.journey;
        record.iter().for_each(|record| journey.follow(record));
        let (told, was_over) = (journey.tidings().len(), journey.is_over());
        if let Err(demur) = journey.step(order) {
            notices.write(Notice::Passing(journey.why(&demur)));
            continue;
        }
        let has_news = order.turns_the_page() || journey.is_over() != was_over;
        let news = journey.tidings().iter().skip(told).map(|it| it.text()).collect::<Vec<_>>();
        if !has_news && !news.is_empty() {
            notices.write(Notice::Passing(news.join(" ")));
        }
        campaigning.has_news |= has_news;
        let was_failing = campaigning.has_unsaved;
        notices.write_batch(match campaigning.keep(&saves) {
            Ok(_) => was_failing.then(|| Notice::AllClear(say!("saves-recovered"))),
            Err(why) => Some(Notice::Warning(why)),
        });
        if matches!(order, CampOrder::March | CampOrder::Retry | CampOrder::Onward) {
            go.write(campaigning.way());
        }
    }
}
