//! `ambush admin stats`.

use std::io::Write;

use comfy_table::{CellAlignment, Table, presets};

use super::settings::Settings;
use crate::platform::db;
use crate::store::stats::{self, PeriodFilter, Stats};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    filter: PeriodFilter,
    /// Print all that GET /api/v1/admin/stats gives, as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(settings: &Settings, options: &Options) -> Result<(), String> {
    let period = options.filter.check().map_err(|problem| problem.to_string())?;
    settings.database.check_exists()?;
    let db = db::open(&settings.database).await?;
    let stats = async { stats::compute(&db, &period, stats::noted_online(&db).await?).await }.await;
    db.close().await;
    let stats = stats.map_err(|error| format!("cannot read {}: {error}", settings.database))?;
    let text = if options.json {
        serde_json::to_string_pretty(&stats).map_err(|error| error.to_string())?
    } else {
        format!("{}\n\n{}", headlines(&stats), games(&stats))
    };
    writeln!(std::io::stdout(), "{text}").map_err(|error| error.to_string())
}

fn headlines(stats: &Stats) -> String {
    let active: u64 = stats.days.iter().map(|day| day.active_users).sum();
    let daily = (!stats.days.is_empty()).then(|| active as f64 / stats.days.len() as f64);
    let rows = [
        ("Users", stats.users.to_string()),
        ("Online now", stats.online.to_string()),
        ("Live matches", stats.matches_live.to_string()),
        ("New users", stats.new_users.to_string()),
        ("Registrations", stats.registrations.to_string()),
        ("Active users a day", decimal(daily)),
        ("Day-1 retention", percent(stats.retention.day_1.rate)),
        ("Day-7 retention", percent(stats.retention.day_7.rate)),
        ("Finished matches", stats.matches_finished.to_string()),
    ];
    draw(rows.map(|(name, figure)| [name.to_owned(), figure]))
}

fn games(stats: &Stats) -> String {
    let heading =
        ["Game", "Matches", "Seconds", "Moves", "Draws", "First mover", "Landlord", "Queue (s)"];
    let rows = stats.games.iter().map(|figures| {
        [
            figures.game.to_owned(),
            figures.matches.to_string(),
            decimal(figures.mean_seconds),
            decimal(figures.mean_moves),
            percent(figures.draw_rate),
            percent(figures.first_mover_win_rate),
            percent(figures.landlord_win_rate),
            decimal(figures.mean_queue_seconds),
        ]
    });
    draw(std::iter::once(heading.map(str::to_owned)).chain(rows))
}

fn draw<const COLUMNS: usize>(rows: impl IntoIterator<Item = [String; COLUMNS]>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

fn decimal(figure: Option<f64>) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{figure:.1}"))
}

fn percent(rate: Option<f64>) -> String {
    rate.map_or("-".to_owned(), |rate| format!("{:.1}%", 100.0 * rate))
}
