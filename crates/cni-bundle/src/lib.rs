//! Streams files, `.tar`, `.gz` and `.zip` archives into a [`Sink`], with nothing unpacked to disk.
//!
//! An entry's name is only a label and a hint, so `..`, links and absolute paths can touch nothing.

mod layout;
mod meters;
mod pack;
mod sink;

pub use pack::Format;
pub use sink::Sink;

use cni_rules::Source;
use flate2::read::MultiGzDecoder;
use meters::{Capped, Counted, Metered};
use std::{
    cell::Cell,
    io::{self, Cursor, Read, Seek},
    rc::Rc,
};

const MOST_ENTRIES: usize = 100_000;
const DEEPEST: usize = 6;
/// A zip has its index at the end, so one that arrives as a stream has to be held in memory.
const LARGEST_STREAMED_ZIP: u64 = 48 << 20;
/// tar holds a long name in memory.
const LARGEST_TAR_HEADER: u64 = 1 << 20;
const CHUNK: usize = 256 << 10;
const TAR_MAGIC_AT: usize = 257;
/// Formats that may hold logs, by how they begin, with the command that opens each.
const UNREAD_FORMATS: [(&[u8], &str, &str); 7] = [
    (b"\xfd7zXZ\0", "compressed with xz", "xz -dk"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", "zstd -d"),
    (b"BZh91AY", "compressed with bzip2", "bzip2 -dk"),
    (b"\x04\x22\x4d\x18", "compressed with lz4", "lz4 -d"),
    (b"7z\xbc\xaf", "a 7z archive", "7z x"),
    (b"Rar!\x1a", "a RAR archive", "unrar x"),
    (b"LPKSHHRH", "a binary journal", "journalctl --file"),
];

/// Reads one input: a file, an archive, or the files of a folder.
pub struct Bundle<'d> {
    sink: &'d mut dyn Sink,
    in_folder: bool,
    entries: usize,
    /// Bytes of the input that were read, and bytes that they expanded to.
    packed: Rc<Cell<u64>>,
    unpacked: Rc<Cell<u64>>,
    is_stopped: bool,
    buffer: Vec<u8>,
}

impl<'d> Bundle<'d> {
    pub fn new(sink: &'d mut dyn Sink) -> Self {
        Self {
            sink,
            in_folder: false,
            entries: 0,
            packed: Rc::default(),
            unpacked: Rc::default(),
            is_stopped: false,
            buffer: vec![0; CHUNK],
        }
    }

    /// For the files of an unpacked bundle: their paths are hints, and binary ones are passed over.
    pub fn folder(sink: &'d mut dyn Sink) -> Self {
        Self { in_folder: true, ..Self::new(sink) }
    }

    /// # Errors
    /// Only when nothing at all can be read. Damage further on becomes a problem in the report.
    pub fn read_file(&mut self, name: &str, mut file: impl Read + Seek) -> io::Result<()> {
        let head = peek(&mut file)?;
        file.rewind()?;
        if !is_zip(&head) {
            return self.read_stream(name, file);
        }
        let result = self.read_zip(name, Counted { inner: file, count: self.packed.clone() }, 1);
        self.note_damage(name, result);
        Ok(())
    }

    /// # Errors
    /// As [`Self::read_file`].
    pub fn read_stream(&mut self, name: &str, stream: impl Read) -> io::Result<()> {
        let mut stream = Counted { inner: stream, count: self.packed.clone() };
        let head = peek(&mut stream)?;
        let result = self.read_any(name, &mut head.as_slice().chain(stream), 0);
        self.note_damage(name, result);
        Ok(())
    }

    /// See [`Sink::note_gap`].
    pub fn note_gap(&mut self, message: &str) {
        self.sink.note_gap(message);
    }

    fn note_damage(&mut self, name: &str, result: io::Result<()>) {
        match result {
            Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => self.stop(name, &error.to_string()),
            Err(error) => self.note_gap(&format!("{name} is damaged: {error}. What came before that was read.")),
            Ok(()) => {}
        }
    }

    fn stop(&mut self, name: &str, limit: &str) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.note_gap(&format!("{name} is past {limit}; the rest was not read."));
        }
    }

    fn read_any(&mut self, name: &str, stream: &mut dyn Read, depth: usize) -> io::Result<()> {
        let head = peek(stream)?;
        let is_gzip = head.starts_with(&[0x1f, 0x8b]);
        let is_tar = head.get(TAR_MAGIC_AT..TAR_MAGIC_AT + 5) == Some(b"ustar");
        let mut stream = head.as_slice().chain(stream);
        if (is_gzip || is_tar || is_zip(&head)) && depth >= DEEPEST {
            self.note_gap(&format!("{name} is past the archive depth limit of {DEEPEST} layers, and was not opened."));
            Ok(())
        } else if is_gzip {
            let mut unpacked = self.metered(MultiGzDecoder::new(stream));
            self.read_any(name, &mut unpacked, depth + 1)
        } else if is_tar {
            self.read_tar(name, &mut stream, depth + 1)
        } else if is_zip(&head) {
            let mut whole = Vec::new();
            stream.take(LARGEST_STREAMED_ZIP).read_to_end(&mut whole)?;
            if whole.len() as u64 == LARGEST_STREAMED_ZIP {
                self.note_gap(&format!(
                    "{name} is past the limit of {} MB for a piped or nested zip; give it as a file.",
                    LARGEST_STREAMED_ZIP >> 20
                ));
            }
            self.read_zip(name, Cursor::new(whole), depth + 1)
        } else if let Some((_, format, command)) = UNREAD_FORMATS.iter().find(|(magic, ..)| head.starts_with(magic)) {
            self.note_gap(&format!("{name} is {format}, which was not read. Unpack it with `{command}`."));
            Ok(())
        } else {
            let is_entry = self.in_folder || self.entries > 0;
            let is_binary = head.iter().skip_while(|byte| **byte == 0).any(|byte| *byte == 0)
                && !head.starts_with(&[0xff, 0xfe])
                && !head.starts_with(&[0xfe, 0xff]);
            if is_entry && is_binary { Ok(()) } else { self.read_text(name, &mut stream, is_entry) }
        }
    }

    fn read_text(&mut self, name: &str, stream: &mut dyn Read, is_entry: bool) -> io::Result<()> {
        let Some(source) = (if is_entry { layout::source_of(name) } else { Some(Source::default()) }) else {
            return Ok(());
        };
        self.sink.open(name, &source);
        let result = loop {
            match stream.read(&mut self.buffer) {
                Ok(0) => break Ok(()),
                Ok(length) => self.sink.feed(name, &self.buffer[..length]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => break Err(error),
            }
        };
        self.sink.close(name);
        result
    }

    fn read_tar(&mut self, name: &str, stream: &mut dyn Read, depth: usize) -> io::Result<()> {
        let room = Rc::new(Cell::new(LARGEST_TAR_HEADER));
        let mut archive = tar::Archive::new(Capped { inner: stream, room: room.clone() });
        let mut last = String::from("its start");
        for entry in archive.entries()? {
            let mut entry = entry.map_err(|error| io::Error::new(error.kind(), format!("after {last}: {error}")))?;
            last = String::from_utf8_lossy(&entry.path_bytes()).chars().take(500).collect();
            room.set(entry.size().saturating_add(LARGEST_TAR_HEADER));
            if !self.count_entry(name) {
                break;
            }
            if entry.header().entry_type().is_file() {
                self.read_entry(name, &last, &mut entry, depth);
            }
            io::copy(&mut entry, &mut io::sink())
                .map_err(|error| io::Error::new(error.kind(), format!("in {last}: {error}")))?;
            room.set(LARGEST_TAR_HEADER);
        }
        Ok(())
    }

    fn read_zip(&mut self, name: &str, mut file: impl Read + Seek, depth: usize) -> io::Result<()> {
        let error = match zip::ZipArchive::new(&mut file) {
            Ok(mut archive) => {
                for index in 0..archive.len() {
                    if !self.count_entry(name) {
                        break;
                    }
                    match archive.by_index(index) {
                        Ok(entry) => self.read_zip_entry(name, entry, depth),
                        Err(error) => {
                            self.note_gap(&format!("Entry {} of {name} cannot be opened: {error}.", index + 1))
                        }
                    }
                }
                return Ok(());
            }
            Err(error) => error,
        };
        // With its index lost, the entries can still be read from the start.
        file.rewind()?;
        let mut read = 0;
        while let Ok(Some(entry)) = zip::read::read_zipfile_from_stream(&mut file) {
            if !self.count_entry(name) {
                break;
            }
            read += 1;
            self.read_zip_entry(name, entry, depth);
        }
        Err(io::Error::other(format!("it breaks off after {read} entries ({error})")))
    }

    fn read_zip_entry<R: Read>(&mut self, archive: &str, entry: zip::read::ZipFile<'_, R>, depth: usize) {
        if entry.is_file() && !entry.is_symlink() {
            let path: String = String::from_utf8_lossy(entry.name_raw()).chars().take(500).collect();
            let mut unpacked = self.metered(entry);
            self.read_entry(archive, &path, &mut unpacked, depth);
        }
    }

    fn read_entry(&mut self, archive: &str, path: &str, stream: &mut dyn Read, depth: usize) {
        let name = format!("{archive}/{}", path.trim_start_matches("./"));
        let result = self.read_any(&name, stream, depth);
        self.note_damage(&name, result);
    }

    /// Returns whether to go on.
    fn count_entry(&mut self, archive: &str) -> bool {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            self.stop(archive, &format!("the archive entry limit of {MOST_ENTRIES}"));
        }
        !self.is_stopped
    }

    fn metered<R: Read>(&self, inner: R) -> Metered<R> {
        Metered { inner: Counted { inner, count: self.unpacked.clone() }, packed: self.packed.clone() }
    }
}

fn peek(stream: &mut (impl Read + ?Sized)) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(512);
    stream.take(512).read_to_end(&mut head)?;
    Ok(head)
}

fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04")
}
