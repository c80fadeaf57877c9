//! Readers that count bytes, and stop an archive that expands without end.

use std::{
    cell::Cell,
    io::{self, ErrorKind, Read, Seek, SeekFrom},
    rc::Rc,
};

/// An archive may expand to this many times its size, beyond the allowance.
const EXPANSION: u64 = 500;
const ALLOWANCE: u64 = 8 << 20;

pub struct Counted<R> {
    pub inner: R,
    pub count: Rc<Cell<u64>>,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.count.set(self.count.get() + length as u64);
        Ok(length)
    }
}

impl<R: Seek> Seek for Counted<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.inner.seek(position)
    }
}

/// Counts what a decompressor gives against what has been read of the outermost input.
pub struct Metered<R> {
    pub inner: Counted<R>,
    pub packed: Rc<Cell<u64>>,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.inner.count.get() > ALLOWANCE + EXPANSION * self.packed.get() {
            return Err(io::Error::new(
                ErrorKind::QuotaExceeded,
                format!("the archive expansion limit of {EXPANSION} times its size"),
            ));
        }
        self.inner.read(buffer)
    }
}

/// Fails once the room that its owner has granted is used up.
pub struct Capped<R> {
    pub inner: R,
    pub room: Rc<Cell<u64>>,
}

impl<R: Read> Read for Capped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        let room = self
            .room
            .get()
            .checked_sub(length as u64)
            .ok_or_else(|| io::Error::other("an entry's header is too large"))?;
        self.room.set(room);
        Ok(length)
    }
}
