//! The order reader and the whole of text play.

use serde_json::Value;

use super::{Coverage, corpus, fuzz, plain};
use crate::{
    cli::{
        run::dialogue::{Dialogue, OutputStyle},
        text_battle::{Answer, Reply, TextBattle},
    },
    notation::{read_order, write_order},
    random::Random,
    record::Record,
    rules::{Battle, NoWitness, Order},
};

/// On a larger board, the players who search are too slow to ask.
const SMALL_BOARD: usize = 40;

/// A legal order, with each kind as likely as the next.
fn legal_order(battle: &Battle, random: &mut Random) -> String {
    let legal = battle.legal();
    let kinds: Vec<_> = legal.chunk_by(|one, other| one.kind() == other.kind()).collect();
    let kind = kinds.get(random.below(kinds.len())).copied().unwrap_or(&[Order::Concede]);
    write_order(battle.level(), random.pick(kind))
}

/// An order that is near a legal one and still reads as an order, so that the rules must judge it.
fn near_miss(battle: &Battle, vocabulary: &str, random: &mut Random) -> String {
    let legal = legal_order(battle, random);
    let mut tries = (0..30).map(|_| random.reword(&legal, vocabulary));
    let is_an_order = |line: &String| read_order(battle.level(), line).is_ok();
    tries.find(|line| is_an_order(line) && !line.eq_ignore_ascii_case(&legal)).unwrap_or(legal)
}

pub(super) fn any_line(battle: &Battle, vocabulary: &str, random: &mut Random) -> Vec<u8> {
    let is_small = battle.board().spaces().count() <= SMALL_BOARD;
    let line = match random.below(20) {
        0 => format!("dice {} {}", random.below(7), random.below(7)),
        1 => format!("ai {}", random.word_of("random recruit veteran")),
        2 | 3 => random.word_of("state legal undo undo redo").to_owned(),
        4 if is_small && random.one_in(10) => {
            (*random.pick(&["hint", "review", "ai captain"])).into()
        }
        5 => [(); 3].map(|()| random.word_of(vocabulary)).join(" "),
        6 | 7 => format!("stakes {}", legal_order(battle, random)),
        8 | 9 => format!("stakes {}", near_miss(battle, vocabulary, random)),
        10..=14 => near_miss(battle, vocabulary, random),
        _ => legal_order(battle, random),
    };
    let mut bytes =
        if random.one_in(4) { random.reword(&line, vocabulary) } else { line }.into_bytes();
    if random.one_in(10) {
        random.corrupt(&mut bytes);
    }
    bytes.retain(|&byte| !matches!(byte, b'\n' | b'\r'));
    bytes
}

/// Whether a line has anything before its comment.
fn needs_an_answer(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let letters = line.strip_prefix('\u{feff}').unwrap_or(&line).chars();
    !letters.take_while(|&letter| letter != '#').all(char::is_whitespace)
}

/// `before` is the record as the line found it.
fn check_answer(mut before: Record, text_battle: &TextBattle, answer: &Answer) {
    let (level, record) = (text_battle.battle.level(), &text_battle.record);
    assert!(text_battle.battle == record.battle(), "the record has lost track of the battle");
    let orders = match &answer.reply {
        Ok(Reply::Decided(order)) => std::slice::from_ref(order),
        Ok(Reply::Legal(orders)) => orders,
        Ok(Reply::Noted | Reply::Undone | Reply::Redone) => return,
        _ => &[],
    };
    for order in orders {
        assert_eq!(read_order(level, &write_order(level, order)), Ok(*order));
    }
    if !matches!(answer.reply, Ok(Reply::Decided(_))) {
        let mut battle = before.battle();
        if record.place() > before.place() {
            before.open(&mut battle, &mut NoWitness);
        }
        assert!(battle == text_battle.battle, "a line that decided nothing changed the battle");
        assert_eq!((before.dice(), before.len()), (record.dice(), record.len()));
    }
}

/// Gives `count` lines, each made by `next`, and checks all that must hold of any line.
pub(super) fn converse(
    record: Record,
    manner: OutputStyle,
    count: usize,
    mut next: impl FnMut(&Battle) -> Vec<u8>,
    mut heed: impl FnMut(&[u8], &TextBattle, &Answer),
) -> Record {
    let (mut out, mut complaints, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    let mut dialogue =
        Dialogue::begin(TextBattle::new(record), manner, &mut out, &mut complaints).unwrap();
    for _ in 0..count {
        let (line, answered) = (next(&dialogue.text_battle.battle), verdicts.len());
        let mut before = Some(dialogue.text_battle.record.clone());
        let check = |text_battle: &TextBattle, answer: &Answer| {
            check_answer(before.take().expect("one answer is enough"), text_battle, answer);
            verdicts.push(Value::from(answer.reply.is_ok()));
            heed(&line, text_battle, answer);
        };
        if let Some(line) = crate::cli::lines::LineReader::new(&line[..]).next_line().unwrap() {
            dialogue.hear_one(line, check).unwrap();
        }
        assert_eq!(verdicts.len() > answered, needs_an_answer(&line), "{}", line.escape_ascii());
    }
    let record = dialogue.text_battle.record;
    let (out, complaints) = (plain(&out), plain(&complaints));
    if manner == OutputStyle::Json {
        let verdict = |line: &str| serde_json::from_str::<Value>(line).unwrap()["ok"].take();
        assert_eq!((out.lines().map(verdict).collect::<Vec<_>>(), complaints), (verdicts, ""));
    } else {
        let refusals = verdicts.iter().filter(|&ok| ok == false).count();
        assert_eq!(complaints.lines().filter(|why| why.len() < 1000).count(), refusals);
    }
    record
}

#[test]
fn any_line_gets_one_plain_answer_and_changes_nothing_unless_it_is_accepted() {
    let attempt = |random: &mut Random, reach: &mut Coverage| {
        let record = corpus::position(random);
        let vocabulary = corpus::vocabulary(record.level(), random);
        let manner = *random.pick(&[OutputStyle::Words, OutputStyle::Json]);
        let next = |battle: &Battle| any_line(battle, &vocabulary, random);
        converse(record, manner, 25, next, |line, text_battle, answer| {
            let line = String::from_utf8_lossy(line);
            let order = read_order(text_battle.battle.level(), line.trim_start_matches("stakes"));
            reach.count(match (&answer.reply, order) {
                (Ok(Reply::Decided(_)), _) => "decided",
                (Ok(_), _) => "answered",
                (Err(_), Ok(_)) => "refused by the rules",
                (Err(_), Err(_)) => "refused otherwise",
            });
        });
    };
    fuzz(150, &["decided", "answered", "refused by the rules", "refused otherwise"], attempt);
}
