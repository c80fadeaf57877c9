//! Writes texts as an archive.

use flate2::{Compression, write::GzEncoder};
use std::io::{self, Cursor, Write};

#[derive(Clone, Copy)]
pub enum Format {
    TarGz,
    Zip,
}

impl Format {
    /// By a file's name.
    pub fn of(name: &str) -> Option<Self> {
        let endings = [(".tar.gz", Self::TarGz), (".tgz", Self::TarGz), (".zip", Self::Zip)];
        endings.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, format)| format)
    }

    /// # Errors
    /// A name is one that the format cannot hold.
    pub fn pack(self, files: &[(String, String)]) -> io::Result<Vec<u8>> {
        match self {
            Self::TarGz => {
                let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
                for (name, text) in files {
                    let mut header = tar::Header::new_gnu();
                    header.set_size(text.len() as u64);
                    header.set_mode(0o644);
                    archive.append_data(&mut header, name, text.as_bytes())?;
                }
                archive.into_inner()?.finish()
            }
            Self::Zip => {
                let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
                for (name, text) in files {
                    archive.start_file(name, zip::write::SimpleFileOptions::default())?;
                    archive.write_all(text.as_bytes())?;
                }
                Ok(archive.finish()?.into_inner())
            }
        }
    }
}
