//! The files in `web/puzzles/`, and the flags that choose among them.

use std::fs;
use std::path::PathBuf;

use game_core::GameId;
use game_core::puzzles::Puzzle;

use crate::Result;
use crate::game_flags::game_named;

#[derive(clap::Args)]
pub struct Files {
    /// One game, in place of all four
    #[arg(long, value_parser = game_named)]
    pub game: Option<GameId>,
    /// The folder that holds a file for each game
    #[arg(long, default_value = "web/puzzles")]
    pub folder: PathBuf,
}

impl Files {
    pub fn games(&self) -> Vec<GameId> {
        self.game.map_or(GameId::ALL.to_vec(), |game| vec![game])
    }

    pub fn read(&self, game: GameId) -> Result<Vec<Puzzle>> {
        let path = self.path(game);
        let read = || -> Result<_> { Ok(serde_json::from_str(&fs::read_to_string(&path)?)?) };
        read().map_err(|error| format!("{}: {error}", path.display()).into())
    }

    /// Each puzzle gets a line, so that a change shows well in a diff.
    pub fn write(&self, game: GameId, puzzles: &[Puzzle]) -> Result<()> {
        let lines: serde_json::Result<Vec<_>> = puzzles.iter().map(serde_json::to_string).collect();
        let (path, text) = (self.path(game), format!("[\n{}\n]\n", lines?.join(",\n")));
        fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()).into())
    }

    fn path(&self, game: GameId) -> PathBuf {
        self.folder.join(format!("{game}.json"))
    }
}
