//! Rule 12.10: a trigger may ask a side a question. It waits until the order in hand is settled, and
//! the answer sets a flag.

use crate::rules::{Battle, Event, FlagId, LineId, Referee, Refusal, Side, turn::flow::Phase};

pub(crate) const MOST_QUESTIONS: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub line: LineId,
    pub side: Side,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub text: String,
    pub sets: Vec<FlagId>,
}

impl Battle {
    /// The question that must be answered before anything else is decided.
    #[inline]
    pub(crate) fn question(&self) -> Option<&Question> {
        let asked = self.flow.progress.asked;
        let is_quiet = || {
            self.flow.tasks.is_empty()
                && matches!(self.flow.phase, Phase::Acting(_) | Phase::ChoosingCombatant(_))
        };
        (asked != 0 && is_quiet())
            .then(|| &self.level.scenario.questions[asked.trailing_zeros() as usize])
    }

    /// The side that would choose a combatant, were no question waiting.
    pub(crate) fn next_to_activate(&self) -> Option<Side> {
        if let Phase::ChoosingCombatant(side) = self.flow.phase { Some(side) } else { None }
    }

    pub(in crate::rules) fn check_reply(&self, answer: u8) -> Result<(), Refusal> {
        let count = self.question().map_or(0, |question| question.answers.len() as u8);
        (answer < count).then_some(()).ok_or(Refusal::NoSuchAnswer(count))
    }
}

impl Referee<'_> {
    /// A copy that a side plans on asks nothing, since that side cannot know what is coming.
    pub(super) fn ask(&mut self, question: u8) {
        if self.flow.viewer.is_none() {
            self.flow.progress.asked |= 1 << question;
            self.tell(Event::Story(self.level.scenario.questions[usize::from(question)].line));
        }
    }

    pub(in crate::rules) fn reply(&mut self, answer: u8) {
        let (level, question) =
            (self.level.clone(), self.flow.progress.asked.trailing_zeros() as u8);
        self.flow.progress.asked &= !(1 << question);
        self.tell(Event::Answered { question, answer });
        let chosen = &level.scenario.questions[usize::from(question)].answers[usize::from(answer)];
        chosen.sets.iter().for_each(|&flag| self.set_flag(flag, true));
        match self.flow.phase {
            Phase::ChoosingCombatant(side) => self.play_on(side),
            _ => self.next(crate::rules::Task::Finish),
        }
    }
}
