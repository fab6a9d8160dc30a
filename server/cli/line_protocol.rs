//! Answering lines on standard input and output.

use std::cell::OnceCell;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};

use crate::base::json::MAX_BYTES;

const LINES_AHEAD: usize = 16;

/// A line of more than [`MAX_BYTES`], which was skipped.
pub struct TooLong;

pub enum Reply {
    Line(String),
    Nothing,
    Stop,
}

type Line = io::Result<Result<Vec<u8>, TooLong>>;

/// Standard input, which a thread reads ahead, so that a line can be seen during a search.
pub struct Input {
    lines: Receiver<Line>,
    peeked: OnceCell<Line>,
}

impl Input {
    fn start() -> Self {
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        std::thread::spawn(move || {
            let mut input = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut input).transpose())
                .try_for_each(|it| sender.send(it))
        });
        Self { lines, peeked: OnceCell::new() }
    }

    /// The next line, if it has come. This never waits, and the line is still answered in its turn.
    pub fn peek(&self) -> Option<&[u8]> {
        let line = match self.peeked.get() {
            Some(line) => line,
            None => {
                let line = self.lines.try_recv().ok()?;
                self.peeked.get_or_init(|| line)
            }
        };
        line.as_ref().ok()?.as_deref().ok()
    }

    fn next(&mut self) -> Option<Line> {
        self.peeked.take().or_else(|| self.lines.recv().ok())
    }
}

/// Gives each line to `reply` and flushes the answer, until that says to stop or the input ends.
pub fn serve(reply: impl FnMut(Result<Vec<u8>, TooLong>, &Input) -> Reply) -> Result<(), String> {
    match exchange_lines(reply) {
        // The caller has gone, which is one way to end.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn exchange_lines(
    mut reply: impl FnMut(Result<Vec<u8>, TooLong>, &Input) -> Reply,
) -> io::Result<()> {
    let (mut input, mut output) = (Input::start(), io::stdout().lock());
    while let Some(line) = input.next() {
        match reply(line?, &input) {
            Reply::Line(answer) => writeln!(output, "{answer}").and_then(|()| output.flush())?,
            Reply::Nothing => {}
            Reply::Stop => break,
        }
    }
    Ok(())
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, TooLong>>> {
    let mut line = Vec::new();
    if input.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() > MAX_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(TooLong)));
    }
    Ok(Some(Ok(line)))
}
