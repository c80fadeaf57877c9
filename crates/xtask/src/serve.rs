//! Serves `dist/` on loopback.

use crate::run::say;
use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript"),
    (".css", "text/css"),
    (".wasm", "application/wasm"),
];

pub fn serve(port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); choose another with --port"))?;
    say(&format!("Serving on http://{}/ until Ctrl-C", server.server_addr()));
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.into() };
        let name = if name.contains("..") { String::new() } else { name };
        let header = TYPES
            .iter()
            .find(|(extension, _)| name.ends_with(extension))
            .and_then(|(_, kind)| Header::from_bytes("Content-Type", *kind).ok());
        let response = match header.zip(std::fs::read(format!("dist/{name}")).ok()) {
            Some((header, body)) => Response::from_data(body).with_header(header),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}
