//! The tables that the API server prints for kubectl.

use serde_json::Value;

pub const ACCEPT: &str = "application/json;as=Table;g=meta.k8s.io;v=v1";

pub fn rows(table: &Value) -> Vec<String> {
    let cell = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), Into::into);
    let row = |row: &Value| row["cells"].as_array().into_iter().flatten().map(cell).collect::<Vec<_>>().join("  ");
    table["rows"].as_array().into_iter().flatten().map(row).collect()
}
