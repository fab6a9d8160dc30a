//! Answering lines on standard input and output.

use std::io::{self, BufRead, Read, Write};

use crate::base::json::MAX_BYTES;

/// A line of more than [`MAX_BYTES`], which was skipped.
pub struct TooLong;

pub enum Reply {
    Line(String),
    Nothing,
    Stop,
}

/// Gives each line to `reply` and flushes the answer, until that says to stop or the input ends.
pub fn serve(reply: impl FnMut(Result<&[u8], TooLong>) -> Reply) -> Result<(), String> {
    match exchange_lines(&mut io::stdin().lock(), &mut io::stdout().lock(), reply) {
        // The caller has gone, which is one way to end.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn exchange_lines(
    input: &mut impl BufRead,
    output: &mut impl Write,
    mut reply: impl FnMut(Result<&[u8], TooLong>) -> Reply,
) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_too_long = line.len() > MAX_BYTES && !line.ends_with(b"\n");
        if is_too_long {
            input.skip_until(b'\n')?;
        }
        match reply(if is_too_long { Err(TooLong) } else { Ok(&line) }) {
            Reply::Line(answer) => writeln!(output, "{answer}").and_then(|()| output.flush())?,
            Reply::Nothing => {}
            Reply::Stop => return Ok(()),
        }
    }
}
