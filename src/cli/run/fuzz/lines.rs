//! The order reader and the whole of text play.

use serde_json::Value;

use super::{Reach, Whims, corpus, fuzz, plain};
use crate::{
    cli::{
        run::dialogue::{Dialogue, Manner},
        table::{Answer, Reply, Table},
    },
    notation::{read_order, write_order},
    record::Record,
    rules::{Battle, Order, Unwitnessed},
};

/// On a larger board, the players who search are too slow to ask.
const SMALL_BOARD: usize = 40;

/// A legal order, with each kind as likely as the next.
fn legal_order(battle: &Battle, whims: &mut Whims) -> String {
    let legal = battle.legal();
    let kinds: Vec<_> = legal.chunk_by(|one, other| one.kind() == other.kind()).collect();
    let kind = kinds.get(whims.below(kinds.len())).copied().unwrap_or(&[Order::Concede]);
    write_order(battle.level(), whims.among(kind))
}

/// An order that is near a legal one and still reads as an order, so that the rules must judge it.
fn near_miss(battle: &Battle, vocabulary: &str, whims: &mut Whims) -> String {
    let legal = legal_order(battle, whims);
    let mut tries = (0..30).map(|_| whims.reword(&legal, vocabulary));
    let is_an_order = |line: &String| read_order(battle.level(), line).is_ok();
    tries.find(|line| is_an_order(line) && !line.eq_ignore_ascii_case(&legal)).unwrap_or(legal)
}

pub(super) fn any_line(battle: &Battle, vocabulary: &str, whims: &mut Whims) -> Vec<u8> {
    let is_small = battle.board().spaces().count() <= SMALL_BOARD;
    let line = match whims.below(20) {
        0 => format!("dice {} {}", whims.below(7), whims.below(7)),
        1 => format!("ai {}", whims.word_of("random recruit veteran")),
        2 | 3 => whims.word_of("state legal undo undo redo").to_owned(),
        4 if is_small && whims.one_in(10) => {
            (*whims.among(&["hint", "review", "ai captain"])).into()
        }
        5 => [(); 3].map(|()| whims.word_of(vocabulary)).join(" "),
        6 | 7 => format!("stakes {}", legal_order(battle, whims)),
        8 | 9 => format!("stakes {}", near_miss(battle, vocabulary, whims)),
        10..=14 => near_miss(battle, vocabulary, whims),
        _ => legal_order(battle, whims),
    };
    let mut bytes =
        if whims.one_in(4) { whims.reword(&line, vocabulary) } else { line }.into_bytes();
    if whims.one_in(10) {
        whims.corrupt(&mut bytes);
    }
    bytes.retain(|&byte| byte != b'\n');
    bytes
}

/// Whether a line has anything before its comment.
fn needs_an_answer(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    let letters = line.strip_prefix('\u{feff}').unwrap_or(&line).chars();
    !letters.take_while(|&letter| letter != '#').all(char::is_whitespace)
}

/// `before` is the record as the line found it.
fn check_answer(mut before: Record, table: &Table, answer: &Answer) {
    let (level, record) = (table.battle.level(), &table.record);
    assert!(table.battle == record.battle(), "the record has lost track of the battle");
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
            before.open(&mut battle, &mut Unwitnessed);
        }
        assert!(battle == table.battle, "a line that decided nothing changed the battle");
        assert_eq!((before.dice(), before.len()), (record.dice(), record.len()));
    }
}

/// Gives `count` lines, each made by `next`, and checks all that must hold of any line.
pub(super) fn converse(
    record: Record,
    manner: Manner,
    count: usize,
    mut next: impl FnMut(&Battle) -> Vec<u8>,
    mut heed: impl FnMut(&[u8], &Table, &Answer),
) -> Record {
    let (mut out, mut complaints, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    let mut dialogue =
        Dialogue::begin(Table::new(record), manner, &mut out, &mut complaints).unwrap();
    for _ in 0..count {
        let (line, answered) = (next(&dialogue.table.battle), verdicts.len());
        let mut before = Some(dialogue.table.record.clone());
        let check = |table: &Table, answer: &Answer| {
            check_answer(before.take().expect("one answer is enough"), table, answer);
            verdicts.push(Value::from(answer.reply.is_ok()));
            heed(&line, table, answer);
        };
        dialogue.hear(&line[..], check).unwrap();
        assert_eq!(verdicts.len() > answered, needs_an_answer(&line), "{}", line.escape_ascii());
    }
    let record = dialogue.table.record;
    let (out, complaints) = (plain(&out), plain(&complaints));
    if manner == Manner::Json {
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
    let attempt = |whims: &mut Whims, reach: &mut Reach| {
        let record = corpus::position(whims);
        let vocabulary = corpus::vocabulary(record.level(), whims);
        let manner = *whims.among(&[Manner::Words, Manner::Json]);
        let next = |battle: &Battle| any_line(battle, &vocabulary, whims);
        converse(record, manner, 25, next, |line, table, answer| {
            let line = String::from_utf8_lossy(line);
            let order = read_order(table.battle.level(), line.trim_start_matches("stakes"));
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
