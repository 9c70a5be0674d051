//! Turning a rule's Markdown, which is there for the manual, into plain text for the game.

pub(super) fn to_plain_text(markdown: &str) -> String {
    let text = without_references(markdown).replace(['*', '`', '[', ']'], "");
    let (mut lines, mut headings) = (Vec::new(), None);
    for line in text.lines() {
        match (cells(line), &headings) {
            (Some(row), None) => headings = Some(row),
            (Some(row), Some(headings)) => lines.push(list_item(headings, &row)),
            (None, _) => {
                headings = None;
                lines.push(line.to_owned());
            }
        }
    }
    lines.join("\n")
}

/// The cells of a table's row, or `None` for any other line.
pub(super) fn cells(line: &str) -> Option<Vec<&str>> {
    let inside = line.strip_prefix('|')?.strip_suffix('|')?;
    Some(inside.split('|').map(str::trim).collect())
}

fn list_item(headings: &[&str], row: &[&str]) -> String {
    if let [name, value] = row {
        return format!("• {name}: {value}");
    }
    let labelled = headings.iter().zip(row).skip(1);
    let values =
        labelled.map(|(heading, cell)| format!("{heading}: {}.", cell.trim_end_matches('.')));
    format!("• {}. {}", row[0], values.collect::<Vec<_>>().join(" "))
}

/// Drops the addresses of links, and section numbers such as "(5.3)". The game has its own links.
fn without_references(text: &str) -> String {
    let mut kept = String::new();
    for piece in text.split_inclusive(')') {
        kept += match piece.rsplit_once('(') {
            Some((before, _)) if before.ends_with(']') => before,
            Some((before, inside)) if is_section_numbers(inside) => before.trim_end(),
            _ => piece,
        };
    }
    kept
}

fn is_section_numbers(text: &str) -> bool {
    text.contains('.') && text.chars().all(|c| c.is_ascii_digit() || "., )".contains(c))
}
