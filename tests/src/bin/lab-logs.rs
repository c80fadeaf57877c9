//! Stands in for a kubelet's log endpoint inside the lab: serves `CONTAINER.log` from the working folder.

use rustls::{
    ServerConfig, ServerConnection, StreamOwned,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use std::{
    error::Error,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
};

fn main() -> Result<(), Box<dyn Error>> {
    // The API server does not verify a kubelet's certificate unless it is told to.
    let (certificate, key) =
        (CertificateDer::from_pem_file("apiserver.crt")?, PrivateKeyDer::from_pem_file("apiserver.key")?);
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, which a lab does not need")]
    let config = Arc::new(
        ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate], key)?,
    );
    for socket in TcpListener::bind("0.0.0.0:10250")?.incoming().flatten() {
        let config = config.clone();
        std::thread::spawn(move || serve(config, socket).map_err(|error| eprintln!("{error}")));
    }
    Ok(())
}

fn serve(config: Arc<ServerConfig>, socket: TcpStream) -> Result<(), Box<dyn Error>> {
    let mut stream = StreamOwned::new(ServerConnection::new(config)?, socket);
    let head: Vec<String> =
        BufReader::new(&mut stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    // GET /containerLogs/NAMESPACE/POD/CONTAINER?...
    let container =
        head.first().and_then(|line| line.split(['/', '?', ' ']).nth(5)).ok_or("not a request for a log")?;
    let log = std::fs::read_to_string(format!("{container}.log")).unwrap_or_default();
    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{log}", log.len())?;
    stream.conn.send_close_notify();
    Ok(stream.flush()?)
}
