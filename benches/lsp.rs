//! How long `ramrod lsp` takes to answer, on a usual level and on two far larger ones.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

const RAMROD: &str = env!("CARGO_BIN_EXE_ramrod");
const TRIES: usize = 5;

fn generated(size: &str, points: &str) -> String {
    let arguments = ["generate", "--seed", "5", "--size", size, "--points", points];
    String::from_utf8(Command::new(RAMROD).args(arguments).output().unwrap().stdout).unwrap()
}

/// The place just after the last `words` in `text`.
fn after(text: &str, words: &str) -> Value {
    let before = &text[..text.rfind(words).unwrap() + words.len()];
    let line = before.rsplit('\n').next().unwrap();
    json!({"line": before.matches('\n').count(), "character": line.encode_utf16().count()})
}

/// The slowest of several tries at each message.
fn slowest_answers(text: &str) -> Vec<(&'static str, Duration)> {
    let mut command = Command::new(RAMROD);
    let mut server =
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (server.stdin.take().unwrap(), server.stdout.take().unwrap());
    let mut output = BufReader::new(output);
    let mut time = |message: &str| {
        let (began, mut header) = (Instant::now(), String::new());
        write!(input, "Content-Length: {}\r\n\r\n{message}", message.len()).unwrap();
        while !header.ends_with("\r\n\r\n") {
            assert!(output.read_line(&mut header).unwrap() > 0, "the server has stopped");
        }
        let length = header.split_whitespace().nth(1).unwrap().parse().unwrap();
        output.read_exact(&mut vec![0; length]).unwrap();
        began.elapsed()
    };
    let uri = "file:///levels/level.ron";
    let (profile, unit) = (after(text, "profile: \""), after(text, "(id: \""));
    let map = json!({"line": after(text, "map: [")["line"].as_u64().unwrap() + 2, "character": 12});
    let requests =
        [("completion", &profile), ("hover", &map), ("definition", &unit), ("rename", &unit)];
    let requests = requests.map(|(method, position)| {
        let params =
            json!({"textDocument": {"uri": uri}, "position": position, "newName": "other"});
        (method, json!({"id": 1, "method": format!("textDocument/{method}"), "params": params}))
    });
    let params = json!({"textDocument": {"uri": uri, "text": text}});
    let problems = ("problems", json!({"method": "textDocument/didOpen", "params": params}));
    let slowest = |(name, message): (_, Value)| {
        let message = message.to_string();
        (name, (0..TRIES).map(|_| time(&message)).max().unwrap())
    };
    let times = [problems].into_iter().chain(requests).map(slowest).collect();
    drop(input);
    server.wait().unwrap();
    times
}

fn main() {
    for (size, points) in [("20x14", "100"), ("64x48", "1000"), ("256x256", "1700")] {
        let text = generated(size, points);
        let times = slowest_answers(&text).into_iter().map(|(name, it)| format!("{name} {it:.1?}"));
        println!("{size}, {} bytes: {}", text.len(), Vec::from_iter(times).join(", "));
    }
}
