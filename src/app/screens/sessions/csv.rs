//! A session as a CSV file, from which its averages can be worked out again.

use chrono::SecondsFormat;

use crate::formats::board::notation;
use crate::formats::sheet;
use crate::game::averages::Metric;
use crate::game::{Code, Mode};
use crate::i18n::Message;
use crate::store::sessions::Session;
use crate::store::{ProfileId, Store, results, solves};

const HEADER: &str = "number,finished_at,code,ending,dnf,ms,moves,scramble,solution";
/// Between the boards of a relay or a marathon.
const BETWEEN: &str = "; ";

pub fn write(
    store: &Store,
    me: ProfileId,
    mode: Mode,
    session: &Session,
) -> Result<String, Message> {
    let mut rows = Vec::new();
    for (number, listed) in (1_usize..).zip(&session.listed) {
        let (code, solve) = (Code { mode, seed: listed.seed }, listed.solve);
        let boards = mode
            .scramble(code.seed)
            .into_iter()
            .flat_map(|it| [vec![it.board], it.rules.later].concat());
        let scrambles: Vec<_> = boards.map(|board| notation::position(&board)).collect();
        let mut solutions = Vec::new();
        if let Some(result) = solves::result(store, me, code, solve)? {
            let game = results::replay(store, result)?.record.replay()?;
            let routes = game.as_ref().slide().into_iter().flat_map(|it| it.routes());
            solutions.extend(routes.map(|(_, route)| notation::moves(&route)));
        }
        let at = listed.made_at().to_rfc3339_opts(SecondsFormat::Secs, true);
        let is_dnf = solve.value(Metric::Time).is_none();
        let (scramble, solution) = (scrambles.join(BETWEEN), solutions.join(BETWEEN));
        rows.push((
            number,
            at,
            code,
            solve.ending,
            is_dnf,
            solve.ms,
            solve.moves,
            scramble,
            solution,
        ));
    }
    Ok(sheet::csv(HEADER, rows))
}
