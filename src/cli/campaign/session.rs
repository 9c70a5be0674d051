//! Lines in and answers out. In a battle they go to the same dialogue as in `ramrod run`.

use std::io::{self, BufRead, Stderr, Stdout, Write};

use serde_json::json;

use super::camp;
use crate::{
    campaign::{CampError, CampOrder, CampaignState},
    cli::{
        Failure, complain,
        lines::{LineReader, Request},
        run::dialogue::{Dialogue, OutputStyle},
        saver::Saver,
        text_battle::{TextBattle, read_grade},
    },
    notation::{self, Unreadable, Words},
    record::SaveFolder,
    text::{Plain, say},
};

pub(super) struct CampaignSession {
    campaign_state: CampaignState,
    manner: OutputStyle,
    saver: Saver,
    battle: Option<Dialogue<Stdout, Stderr>>,
    /// The story messages that a person has been shown.
    told: usize,
}

/// What a line did, if it was not for a battle.
#[derive(PartialEq)]
enum Done {
    Looked,
    Ordered(CampOrder),
    /// It was for the program, which has this to say.
    Said(String),
}

impl CampaignSession {
    pub fn begin(
        campaign_state: CampaignState,
        manner: OutputStyle,
        saver: Saver,
    ) -> io::Result<Self> {
        let mut talk = Self { campaign_state, manner, saver, battle: None, told: 0 };
        talk.take_the_field()?;
        if manner == OutputStyle::Words && talk.battle.is_none() {
            talk.tell(&Ok(Done::Looked))?;
        }
        Ok(talk)
    }

    pub fn hear(mut self, input: impl BufRead) -> Result<(), Failure> {
        let mut lines = LineReader::new(input);
        while let Some(line) = lines.next_line()? {
            if let Some(request) = Request::read(&line) {
                self.grant(request)?;
                if request == Request::Quit {
                    break;
                }
                continue;
            }
            match &mut self.battle {
                Some(battle)
                    if !leaves(&battle.text_battle, line.as_deref().unwrap_or_default()) =>
                {
                    let (campaign_state, saver) = (&mut self.campaign_state, &mut self.saver);
                    let was_over = battle.text_battle.battle.verdict().is_some();
                    battle.keeping_any_crash(
                        SaveFolder::usual().as_ref(),
                        campaign_state.players(),
                        |battle| {
                            battle.hear_one(line, |text_battle, answer| {
                                if answer.is_a_change() {
                                    campaign_state.follow(&text_battle.record);
                                    saver.keep(|| campaign_state.sealed());
                                }
                            })
                        },
                    )?;
                    let ends = !was_over && battle.text_battle.battle.verdict().is_some();
                    if ends && self.manner == OutputStyle::Words {
                        camp::prompt(&mut Plain(io::stdout()), campaign_state)?;
                    }
                }
                _ => {
                    let reply = line.and_then(|line| self.obey(&line).map_err(|why| why.0));
                    self.tell(&reply)?;
                    self.take_the_field()?;
                }
            }
        }
        self.saver.finish()
    }

    fn grant(&mut self, request: Request) -> io::Result<()> {
        let said = match request {
            Request::Help if self.battle.is_some() => Ok(say!("console-help")),
            Request::Help => Ok(say!("console-camp-help")),
            Request::Save(file) => self.saver.save(
                file,
                &self.campaign_state.campaign().name,
                &self.campaign_state.sealed(),
            ),
            Request::Quit => Ok(String::new()),
        };
        match &mut self.battle {
            Some(battle) => battle.say(said),
            None => self.tell(&said.map(Done::Said)),
        }
    }

    fn obey(&mut self, line: &str) -> Result<Done, Unreadable> {
        let (mut words, campaign_state) = (Words::new(line), &mut self.campaign_state);
        let order = if words.accept("state") {
            return words.finish(Done::Looked);
        } else if words.accept("ai") {
            read_grade(&mut words)?;
            campaign_state
                .ai_order()
                .ok_or_else(|| Unreadable(campaign_state.why(&CampError::Over)))?
        } else {
            CampOrder::read(campaign_state.campaign(), line)?
        };
        campaign_state.step(order).map_err(|error| Unreadable(campaign_state.why(&error)))?;
        self.saver.keep(|| campaign_state.sealed());
        if order.turns_the_page() {
            self.told = 0;
        }
        Ok(Done::Ordered(order))
    }

    fn take_the_field(&mut self) -> io::Result<()> {
        self.battle = match (self.campaign_state.battle(), self.battle.take()) {
            (Some(record), None) => {
                let text_battle = TextBattle::new(record.clone());
                let dialogue =
                    Dialogue::begin(text_battle, self.manner, io::stdout(), io::stderr())?;
                if self.manner == OutputStyle::Words
                    && dialogue.text_battle.battle.verdict().is_some()
                {
                    camp::prompt(&mut Plain(io::stdout()), &self.campaign_state)?;
                }
                Some(dialogue)
            }
            (record, dialogue) => record.and(dialogue),
        };
        Ok(())
    }

    fn tell(&mut self, reply: &Result<Done, String>) -> io::Result<()> {
        let (campaign_state, out) = (&self.campaign_state, &mut Plain(io::stdout().lock()));
        let order = match reply {
            Ok(Done::Ordered(order)) => Some(order.write(campaign_state.campaign())),
            _ => None,
        };
        match (self.manner, reply) {
            (OutputStyle::Json, _) => {
                let mut answer = json!({"ok": reply.is_ok()});
                order.into_iter().for_each(|order| answer["order"] = order.into());
                match reply {
                    Err(why) => answer["error"] = why.as_str().into(),
                    Ok(Done::Said(text)) => answer["text"] = text.as_str().into(),
                    Ok(_) => {}
                }
                answer["campaign"] = json!(campaign_state.state());
                answer["state"] =
                    campaign_state.battle().map(|it| notation::state(&it.battle())).into();
                writeln!(out, "{answer}")?;
            }
            (OutputStyle::Words, Err(why)) => complain(why),
            (OutputStyle::Words, Ok(Done::Said(text))) => {
                text.lines().try_for_each(|line| writeln!(out, "{line}"))?
            }
            (OutputStyle::Words, Ok(_)) => {
                order.into_iter().try_for_each(|order| writeln!(out, "> {order}"))?;
                let told = std::mem::replace(&mut self.told, campaign_state.messages().len());
                camp::messages(out, campaign_state.messages().get(told..).unwrap_or_default())?;
                if campaign_state.battle().is_none() {
                    camp::show(out, campaign_state, *reply == Ok(Done::Looked))?;
                }
            }
        }
        out.flush()
    }
}

/// Whether `line` is for the campaign, though a battle is on the table.
fn leaves(text_battle: &TextBattle, line: &str) -> bool {
    let mut words = Words::new(line);
    words.accept("onward")
        || words.accept("retry")
        || words.accept("ai") && text_battle.battle.verdict().is_some()
}
