//! The campaign in play: carrying out the camp's orders, saving after each, and going to battle.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    BattleSetup, Start,
    autosave::Saves,
    notice::Notice,
    screens::{Go, Screen},
};
use crate::{
    campaign::{CampOrder, CampaignState, OpenedCampaign},
    ecs::CurrentRecord,
    record::{Save, Series},
    text::say,
    ui::{ButtonApp, FrameSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<GiveCampOrder>()
        .add_buttons::<StartCampaign>()
        .add_systems(OnEnter(Screen::Title), put_away)
        .add_systems(OnEnter(Screen::Saves), put_away)
        .add_systems(OnEnter(Screen::Choice), put_away)
        .add_systems(
            Update,
            (set_out, obey.run_if(resource_exists::<CurrentCampaign>))
                .chain()
                .in_set(FrameSystems::Order),
        );
}

#[derive(Resource, Clone)]
pub(super) struct CurrentCampaign {
    pub campaign_state: CampaignState,
    series: Series,
    /// Whether the files are behind the campaign, since a write failed.
    has_unsaved: bool,
    /// Whether the player has been held back from leaving, on that account.
    was_held_back: bool,
    /// Whether there is story that the player has not been shown.
    pub has_news: bool,
}

#[derive(Message, Clone, Copy)]
pub(super) struct GiveCampOrder(pub CampOrder);

/// Begins a campaign, or takes one up again.
#[derive(Message, Clone)]
pub(super) struct StartCampaign {
    pub campaign_state: CampaignState,
    /// Its files, if it has any.
    pub series: Option<Series>,
    pub notice: Option<String>,
}

impl StartCampaign {
    pub fn again(kept: &OpenedCampaign, series: &Series) -> Self {
        let OpenedCampaign { campaign_state, notice } = kept.clone();
        Self { campaign_state, series: Some(series.clone()), notice }
    }
}

impl CurrentCampaign {
    pub fn keep(&mut self, saves: &Saves) -> Result<PathBuf, String> {
        self.has_unsaved = true;
        let save_folder = saves.0.as_ref().ok_or_else(|| say!("saves-nowhere"))?;
        let path = self
            .campaign_state
            .autosave(save_folder, &mut self.series)
            .map_err(|error| error.to_string())?;
        (self.has_unsaved, self.was_held_back) = (false, false);
        Ok(path)
    }

    /// The way to wherever the campaign now is.
    pub fn way(&self) -> Go {
        self.campaign_state.battle().map_or(Go::To(Screen::Camp), |record| {
            let (level, bots) = (record.level().clone(), self.campaign_state.players());
            let save = Save { record: record.clone(), players: bots, notice: None };
            Go::Begin(match record.len() {
                0 => Start::Fresh(BattleSetup { level, modules: None, bots, seed: record.seed() }),
                _ => Start::Resume(Box::new(save), None),
            })
        })
    }
}

/// Leaves the camp, after another try at any save that failed. If that fails too, the player is
/// held back once.
pub(super) fn leave(
    In(request): In<Go>,
    (mut current_campaign, saves): (ResMut<CurrentCampaign>, Res<Saves>),
    (mut screen, mut exit): (ResMut<NextState<Screen>>, MessageWriter<AppExit>),
    mut notices: MessageWriter<Notice>,
) {
    match (current_campaign.has_unsaved.then(|| current_campaign.keep(&saves)), request) {
        (Some(Err(why)), _) if !current_campaign.was_held_back => {
            current_campaign.was_held_back = true;
            notices.write(Notice::Warning(say!("camp-unsaved", why = why)));
        }
        (_, Go::To(next)) => screen.set(next),
        _ => _ = exit.write(AppExit::Success),
    }
}

fn put_away(mut commands: Commands) {
    commands.remove_resource::<CurrentCampaign>();
}

fn set_out(
    mut requests: MessageReader<StartCampaign>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    if let Some(StartCampaign { campaign_state, series, notice }) = requests.read().last().cloned()
    {
        let series = series.unwrap_or_else(|| Series::new(&campaign_state.campaign().name));
        let current_campaign = CurrentCampaign {
            campaign_state,
            series,
            has_unsaved: false,
            was_held_back: false,
            has_news: true,
        };
        go.write(current_campaign.way());
        notices.write_batch(notice.map(Notice::Warning));
        commands.insert_resource(current_campaign);
    }
}

pub(super) fn obey(
    mut orders: MessageReader<GiveCampOrder>,
    mut current_campaign: ResMut<CurrentCampaign>,
    (saves, record): (Res<Saves>, Option<Res<CurrentRecord>>),
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    for &GiveCampOrder(order) in orders.read() {
        let campaign_state = &mut current_campaign.campaign_state;
        record.iter().for_each(|record| campaign_state.follow(record));
        let (told, was_over) = (campaign_state.messages().len(), campaign_state.is_over());
        if let Err(error) = campaign_state.step(order) {
            notices.write(Notice::Passing(campaign_state.why(&error)));
            continue;
        }
        let has_news = order.turns_the_page() || campaign_state.is_over() != was_over;
        let news =
            campaign_state.messages().iter().skip(told).map(|it| it.text()).collect::<Vec<_>>();
        if !has_news && !news.is_empty() {
            notices.write(Notice::Passing(news.join(" ")));
        }
        current_campaign.has_news |= has_news;
        let was_failing = current_campaign.has_unsaved;
        notices.write_batch(match current_campaign.keep(&saves) {
            Ok(_) => was_failing.then(|| Notice::AllClear(say!("saves-recovered"))),
            Err(why) => Some(Notice::Warning(why)),
        });
        if matches!(order, CampOrder::March | CampOrder::Retry | CampOrder::Onward) {
            go.write(current_campaign.way());
        }
    }
}
