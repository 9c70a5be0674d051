//! The protocol's framing: a `Content-Length` header, a blank line, and that many bytes of JSON.

use std::io::{self, BufRead, Read, Write};

use serde_json::Value;

/// Room for the largest level, with every character escaped.
const LARGEST_MESSAGE: u64 = 32 << 20;

/// `None` once the input has ended.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Value>> {
    let mut length = None;
    for line in input.take(1024).lines() {
        match line?.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("content-length") => {
                length = value.trim().parse().ok()
            }
            Some(_) => {}
            None => {
                let why = "a message needs a Content-Length of at most 32 MiB";
                length = Some(
                    length
                        .filter(|&it| it <= LARGEST_MESSAGE)
                        .ok_or_else(|| io::Error::other(why))?,
                );
                break;
            }
        }
    }
    Ok(length.map(|length| serde_json::from_reader(input.take(length))).transpose()?)
}

pub(super) fn write(output: &mut impl Write, mut message: Value) -> io::Result<()> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
